# Subjects for `generate`: plants and everyday things. docs/generating.md explains the notation.

- id: birthday-cake
  name: Birthday Cake
  like: crown
  parts: {C: round flame, F: roof! yellow, D: flame, T: icing, U: icing}
  sketch: |
    .f..f.
    .C..C.
    .C..C.
    TTTTTT
    TTTTTT
    BBBBBB
    BBBBBB

    .D.D.D.
    .D.D.D.
    .TTTTT.
    .TTTTT.
    PPPPPPP

    .C..C.
    .C..C.
    .UUUU.
    .UUUU.
    BBBBBB
    BBBBBB

    ..D...D...D....
    ..D...D...D....
    ..D...D...D....
    TTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTT
    TTTTTTTTTTTTTTT
    BBBBBBBBBBBBBBB

- id: candle
  name: Candle
  like: lighthouse
  parts: {K: flame}
  sketch: |
    .KK...
    .KK...
    .KK...
    .KK...
    .KK..h
    BBBBBB

    KKK...
    KKK...
    KKK...
    KKK...
    KKK...
    BBBBBB

- id: candlestick
  name: Candlestick
  like: crown
  parts: {K: flame}
  sketch: |
    K....K
    K....K
    K....K
    AAAAAA
    ..SS..
    ..SS..
    .BBBB.

- id: mug
  name: Mug
  parts: {H: arch-left!, B: steam, K: mug}
  sketch: |
    BBBBHH
    BBBBHH
    CCCCHH
    CCCCHH
    sssss.

    KKKK.
    KKKK.
    KKKK.
    KKKK.
    KKKK.
    sssss

    KKK...
    KKK...
    KKK...
    KKK...
    SSSSSS

- id: teapot
  name: Teapot
  parts: {D: dome! knob, H: arch-right!, S: rise! spout, K: teapot, L: knob, B: dots}
  sketch: |
    ..DDDD..
    ..DDDD..
    HHBBBBSS
    HHBBBBSS
    HHCCCCEE
    HHCCCCEE

    .LL..
    KKKKK
    KKKKK
    KKKKK
    KKKKK

    .LLL..
    KKKKKK
    KKKKKK
    KKKKKK

- id: bottle
  name: Bottle
  colour: green
  use: false
  parts: {N: round, G: cup}
  sketch: |
    .cc....
    .NN....
    .NN....
    .NN....
    BBBB...
    BBBB...
    BBBB.gg
    BBBB.gg

- id: trophy
  name: Trophy
  colour: yellow
  parts: {C: cup! cup-handles, S: round, K: cup-handles}
  sketch: |
    CCCCCC
    CCCCCC
    .DDDD.
    ..SS..
    ..SS..
    .BBBB.
    .BBBB.

    CCCC..
    CCCC..
    .SS...
    .SS...
    .SS...
    BBBBtt

    KKKK.
    KKKK.
    KKKK.
    .SS..
    .SS..
    BBBBt

- id: crown
  name: Crown
  colour: yellow
  parts: {A: fall!, B: rise!, R: roof!, C: jewels, P: pearl}
  sketch: |
    AA..BB
    AARRBB
    AARRBB
    CCCCCC
    CCCCCC

    P..P..P
    P..P..P
    CCCCCCC
    CCCCCCC

    P.P..P
    P.P..P
    P.P..P
    CCCCCC
    CCCCCC

- id: boot
  name: Boot
  parts: {T: round-fall!, L: laces, M: laces, F: sole, G: sole}
  sketch: |
    LLL....
    LLL....
    LLL....
    LLL....
    FFFFFTT
    FFFFFTT
    SSSSSSS

    LL....
    LL....
    LL....
    LL....
    FFFFTT
    FFFFTT

    MM....
    MM....
    MM....
    GGGGGG
    GGGGGG
    HH.JJJ

- id: top-hat
  name: Top Hat
  use: false
  parts: {N: red}
  sketch: |
    ..TTTT..
    ..TTTT..
    ..UUUU..
    ..UUUU..
    ..NNNN..
    BBBBBBBB

- id: hammer
  name: Hammer
  parts: {J: nail}
  sketch: |
    JJJJJ
    JJJJJ
    .TT..
    .TT..
    .TT..
    .TT..
    .TT..

- id: camera
  name: Camera
  parts: {B: dome, K: lens, F: flash}
  sketch: |
    .bb..ff
    KKKKKKK
    KKKKKKK
    KKKKKKK
    KKKKKKK

    ...fff
    KKKKKK
    KKKKKK
    KKKKKK

- id: ladder
  name: Ladder
  setting: meadow
  use: false
  sketch: |
    P..P.
    P..P.
    AAAA.
    Q..Q.
    Q..Q.
    BBBB.
    R..R.
    R..R.

- id: cactus
  name: Cactus
  setting: desert
  colour: green
  parts: {D: dome, P: red, T: cactus-top, U: cactus-top, A: cactus-top, B: cactus-top, C: needles, S: needles, V: needles}
  sketch: |
    ..dd..
    ..TT..
    A.TT..
    A.TT.B
    A.TT.B
    CCCCCC
    ..SS..
    ..SS..
    .pppp.

    ..U..
    A.U..
    A.U.B
    A.U.B
    CCCCC
    ..V..
    ..V..
    ..V..

- id: christmas-tree
  name: Christmas Tree
  setting: snow
  colour: green
  parts: {R: rise! baubles, F: fall! baubles, T: red bark, P: roof! tree-star, G: red, K: tree-star, B: baubles, C: baubles, D: baubles}
  sketch: |
    .RRFF..
    .RRFF..
    .RRFF..
    .RRFF..
    BBBBBB.
    ..TT..g
    ..TT..g

    .PPPP..
    .PPPP..
    .CCCC..
    DDDDDD.
    ..TT...
    ..TT.gg

    ...K...
    ...K...
    ..CCC..
    .BBBBB.
    DDDDDDD
    ..TTT..

    ..KK..
    ..KK..
    .CCCC.
    .CCCC.
    DDDDDD
    ..TT.g

- id: toadstools
  name: Toadstools
  setting: meadow
  parts: {D: dome! red dots, E: dome! red dots, S: round yellow, T: round yellow, Z: green, K: mushroom-cap}
  sketch: |
    DDDD....
    DDDD....
    .SS..EEE
    .SS...T.
    .SS...T.
    zzzzzzzz

    DDD....
    .S..EEE
    .S...T.
    .S...T.
    GGGGGGG

    KKKKK.
    KKKKK.
    .SSS..
    .SSS..
    .SSS.z

- id: tulip
  name: Tulip
  setting: meadow
  use: false
  parts: {C: cup! red, S: green stalk, A: fall! green, B: rise! green}
  sketch: |
    .CCCC.
    .CCCC.
    ..SS..
    ..SS..
    AASSBB
    AASSBB
    pppppp

- id: arrow
  name: Arrow
  use: false
  parts: {R: roof!, U: rise!, F: fall!}
  sketch: |
    RRRR.
    RRRR.
    .SS..
    .SS..
    .SS..
    .SS..
    .SS..

    .UUFF.
    .UUFF.
    .BBBB.
    ..SS..
    ..SS..
    ..SS..
    ..SS..

- id: anchor
  name: Anchor
  setting: sea
  parts: {H: dome, C: anchor-ring, A: barb}
  sketch: |
    ..HH..
    .CCCC.
    ..SS..
    ..SS..
    A.SS.A
    A.SS.A
    BBBBBB

- id: cross
  name: Cross
  use: false
  sketch: |
    ..TT...
    ..TT...
    AAAAAA.
    ..SS...
    ..SS...
    ..SS...
    ..SS...
    .BBBBk.

    ..U...
    ..U...
    AAAAA.
    ..V...
    ..V...
    ..V...
    ..V...
    .BBBk.

- id: scales
  name: Scales
  use: false
  parts: {W: dome}
  sketch: |
    AA..WW
    BBBBBB
    ..PP..
    ..PP..
    ..PP..
    .FFFF.

    AAA..........C.
    AAA..........C.
    BBBBBBBBBBBBBBB
    .......Q.......
    .......Q.......
    .......Q.......
    ......GGG......

- id: fork
  name: Fork
  use: false
  sketch: |
    T.T.T
    T.T.T
    T.T.T
    BBBBB
    .HH..
    .HH..
    .HH..
    .HH..
    .HH..

- id: comb
  name: Comb
  use: false
  sketch: |
    T.T.T.T.T......
    T.T.T.T.T......
    T.T.T.T.T......
    BBBBBBBBBBBBBBB

    T.T.T.T.T.T.T..
    T.T.T.T.T.T.T..
    T.T.T.T.T.T.T..
    BBBBBBBBBBBBBBB

- id: padlock
  name: Padlock
  parts: {A: arch!, B: yellow, C: yellow keyhole, K: shackle}
  sketch: |
    .AAAA.
    .AAAA.
    .P..P.
    BBBBBB
    BBBBBB
    CCCCCC
    CCCCCC

    KKKKKK
    KKKKKK
    KKKKKK
    KKKKKK
    CCCCCC

- id: chess-rook
  name: Chess Rook
  use: false
  sketch: |
    M.M.M
    M.M.M
    TTTTT
    .CCC.
    .CCC.
    .CCC.
    .CCC.
    BBBBB
    BBBBB

- id: toothbrush
  name: Toothbrush
  use: false
  parts: {T: paste, U: paste, V: paste, W: paste}
  sketch: |
    ppp............
    TUVW...........
    TUVW...........
    TUVW...........
    BBBBBBBBBBBBBBB

- id: key
  name: Key
  use: false
  sketch: |
    TTT...............
    S.S...............
    S.S.........U.u.U.
    S.S.........U.u.U.
    AAABBBBBBBBBBBBBBB

- id: dumbbell
  name: Dumbbell
  use: false
  sketch: |
    AA...........BB
    AA...........BB
    AA...........BB
    SSSSSSSSSSSSSSS
    CC...........CC
    CC...........CC
    CC...........CC

- id: ice-cream
  name: Ice Cream
  setting: sea
  parts: {E: dome!, F: dome!, D: scoops, C: wafer, B: wafer}
  sketch: |
    EEEE..
    EEEEFF
    DDDDDD
    .CCCC.
    .CCCC.
    ..BB..
    ..BB..
    .AAAA.

    DDDDD
    DDDDD
    .CCC.
    .CCC.
    .CCC.
    ..BB.
    ..BB.

- id: beach-umbrella
  name: Beach Umbrella
  setting: sea
  parts: {C: dome! canopy, F: roof! yellow, D: yellow, E: yellow}
  sketch: |
    CCCCCC.....
    CCCCCC.....
    CCCCCC.....
    ..BB...FF..
    ..BB...FF..
    ..BB...EE..
    ..BB...EE..
    ..BB...DDDD
    .aaaa..DDDD

- id: apple-tree
  name: Apple Tree
  setting: meadow
  parts: {H: apple-tree, T: bark}
  sketch: |
    HHHHHH
    HHHHHH
    HHHHHH
    ..TT..
    ..TT..
    ..TT..
    ..TT.s

    HHH.
    HHH.
    HHH.
    TTT.
    TTT.
    TTTs

- id: flower
  name: Flower
  setting: meadow
  parts: {H: petals, S: stalk}
  sketch: |
    HHH.
    HHH.
    .S..
    .S..
    .S..
    PPPP
    PPPP

    .HHH..
    .HHH..
    ..SS..
    ..SS..
    ..SS..
    PPPPPP

- id: present
  name: Present
  parts: {B: bow, C: bow}
  sketch: |
    BBBB...
    BBBB...
    BBBB.CC
    BBBB.CC

    BBB....
    BBB....
    BBB.CCC
    BBB.CCC

- id: umbrella
  name: Umbrella
  setting: street
  parts: {H: umbrella}
  sketch: |
    .HHHHH
    ...S..
    ...S..
    ...S..
    ...S..
    .J.S..
    .BBBB.

- id: toaster
  name: Toaster
  parts: {B: toast}
  sketch: |
    BBBBBB.
    BBBBBB.
    BBBBBBk
    BBBBBBk

- id: drum
  name: Drum
  like: toaster
  parts: {B: drumsticks}
  sketch: |
    TTTTTT.
    BBBBBB.
    BBBBBB.
    BBBBBB.
    CCCCCCk

- id: watering-can
  name: Watering Can
  setting: meadow
  parts: {B: can-handle, S: rose}
  sketch: |
    BBB.SSS
    BBB..N.
    BBB..N.
    BBBCCCC
