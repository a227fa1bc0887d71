# Subjects for `generate`: plants and everyday things. docs/generating.md explains the notation.

- id: birthday-cake
  name: Birthday Cake
  parts: {C: round, f: roof! yellow}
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
  parts: {F: roof! yellow, C: round}
  sketch: |
    ..FF..
    ..FF..
    ..CC..
    ..CC..
    ..CC..
    ..CC.k
    BBBBBB

- id: candlestick
  name: Candlestick
  parts: {F: roof! yellow, C: round, D: round}
  sketch: |
    FF....
    FF..FF
    CC..FF
    CC..DD
    CC..DD
    AAAAAA
    ..SS..
    .BBBB.



- id: mug
  name: Mug
  parts: {H: arch-left!}
  sketch: |
    BBBBHH
    BBBBHH
    CCCCHH
    CCCCHH
    sssss.

- id: teapot
  name: Teapot
  parts: {D: dome!, H: arch-right!, S: rise!}
  sketch: |
    ..DDDD..
    ..DDDD..
    HHBBBBSS
    HHBBBBSS
    HHCCCCEE
    HHCCCCEE

- id: bottle
  name: Bottle
  colour: green
  parts: {N: round, g: cup}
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
  parts: {C: cup!, S: round}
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

- id: crown
  name: Crown
  colour: yellow
  parts: {A: fall!, B: rise!, R: roof!}
  sketch: |
    AA..BB
    AARRBB
    AARRBB
    CCCCCC
    CCCCCC

- id: boot
  name: Boot
  parts: {T: round-fall!}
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
  parts: {C: rise!}
  sketch: |
    CCHHHH
    CCHHHH
    DDDDDD
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    ..SS..

    JJJJJ
    JJJJJ
    .TT..
    .TT..
    .TT..
    .TT..
    .TT..
    .TT..

- id: camera
  name: Camera
  parts: {I: arch-right!, J: arch-left!, b: dome}
  sketch: |
    .bb..ff
    LLIIJJR
    LLIIJJR
    LLIIJJR
    LLIIJJR

- id: ladder
  name: Ladder
  setting: meadow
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
  parts: {d: dome, p: red}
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
  parts: {R: rise!, F: fall!, T: red, P: roof!, g: red}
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

- id: toadstools
  name: Toadstools
  setting: meadow
  parts: {D: dome! red, E: dome! red, S: round yellow, T: round yellow, z: green}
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

- id: tulip
  name: Tulip
  setting: meadow
  parts: {C: cup! red, S: green, A: fall! green, B: rise! green}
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
  parts: {H: dome}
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
  parts: {A: arch!, B: yellow, C: yellow}
  sketch: |
    .AAAA.
    .AAAA.
    .P..P.
    BBBBBB
    BBBBBB
    CCCCCC
    CCCCCC

- id: chess-rook
  name: Chess Rook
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
  sketch: |
    ppp............
    TUVW...........
    TUVW...........
    TUVW...........
    BBBBBBBBBBBBBBB

- id: key
  name: Key
  sketch: |
    TTT...............
    S.S...............
    S.S.........U.u.U.
    S.S.........U.u.U.
    AAABBBBBBBBBBBBBBB

- id: dumbbell
  name: Dumbbell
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
  parts: {E: dome!, F: dome!}
  sketch: |
    EEEE..
    EEEEFF
    DDDDDD
    .CCCC.
    .CCCC.
    ..BB..
    ..BB..
    .AAAA.

- id: beach-umbrella
  name: Beach Umbrella
  setting: sea
  parts: {C: dome!, F: roof! yellow, D: yellow, E: yellow}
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
