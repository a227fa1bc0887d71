# Subjects for `generate`: buildings. docs/generating.md explains the notation.

- id: house
  name: House
  parts: {R: roof! red roof-tiles, A: arch house-front, S: fall!, T: dome, W: windows, B: windows, D: windows, K: house-front, H: thatch, E: door}
  sketch: |
    RRRR..
    RRRR..
    WWWWss
    WWWWss
    AAAAEE
    AAAAEE

    RRRRRR..
    RRRRRR..
    RRRRRR..
    BBBBBB..
    VV..VVtt
    VV..VVtt

    RRRRC.
    RRRRC.
    BBBBB.
    U...U.
    U...U.
    U...U.

    RRRRCC
    RRRRCC
    DDDDDD
    AAAAAA
    AAAAAA

    HHHHHH...
    HHHHHH...
    KKKKKKEEE
    KKKKKKEEE
    KKKKKKEEE

    HHH...
    HHH...
    KKK...
    KKKggg
    KKKggg

- id: church
  name: Church
  setting: meadow
  parts: {S: roof! steeple, R: roof! red tiles, A: arch windows, T: bell, B: windows, U: door}
  sketch: |
    SS....
    SS....
    TT....
    TT....
    TTRRRR
    TTRRRR
    UUAAAA
    UUAAAA

    SSSS....
    SSSS....
    .TT.....
    .TT.....
    .TT.RRRR
    .TT.RRRR
    .UUBBBBB
    .UUBBBBB

    .S....
    .S....
    TTT...
    TTT...
    TTT...
    UUUBBB
    UUUBBB
    UUUBBB

- id: castle
  name: Castle
  setting: meadow
  parts: {R: roof! flag, S: roof! flag, A: arch! gateway, T: turret, U: turret, B: gateway}
  sketch: |
    RR....SS
    RR....SS
    TT....UU
    TT....UU
    TTAAAAUU
    TTAAAAUU

    RRRR........
    RRRR....SSSS
    .TT.....SSSS
    .TT......UU.
    .TTAAAAAAUU.
    .TTAAAAAAUU.

    RRRR....
    RRRR....
    .TT..M.M
    .TT..M.M
    .TTBBBBB
    .TTBBBBB

    T......
    T.....U
    TBBBBBU
    TBBBBBU
    TBBBBBU

- id: fort
  name: Fort
  like: castle
  setting: meadow
  parts: {B: gateway, C: gateway, W: bricks}
  sketch: |
    M.M.M.
    M.M.M.
    BBBBBB
    WW..WW
    WW..WW
    WW..WW

    MM.MM.MM
    MM.MM.MM
    BBBBBBBB
    WWW..WWW
    WWW..WWW
    WWW..WWW

    N...N..N..N...N
    N...N..N..N...N
    CCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCC
    CCCCCCCCCCCCCCC

- id: lighthouse
  name: Lighthouse
  setting: sea
  parts: {R: roof! red, L: round yellow beams, T: round red bands, U: round, S: fall, B: waves}
  sketch: |
    .RR...
    .RR...
    .LL...
    .LL...
    gggg..
    .TT...
    .TT...
    .TT...
    .UU...
    .UU...
    BBBBss
    BBBBss

    RRRR..
    RRRR..
    .LL...
    .LL...
    gggg..
    .TT...
    .TT...
    .TT...
    .TT...
    BBBBBB

    LLL...
    LLL...
    TTT...
    TTT...
    TTT...
    TTT...
    BBBBBB

- id: factory
  name: Factory
  parts: {S: rise!, C: round smoke, D: round smoke, R: roof!, T: rise!, U: rise!, B: many-windows}
  sketch: |
    ......CC
    ......CC
    SSTTUUCC
    SSTTUUCC
    BBBBBBBB
    BBBBBBBB

    ....CC
    ....CC
    SSTTCC
    SSTTCC
    BBBBBB
    BBBBBB

    D.D.....
    D.D.....
    D.D.RRRR
    D.D.RRRR
    BBBBBBBB
    BBBBBBBB

- id: temple
  name: Temple
  setting: desert
  parts: {R: roof!, C: round flutes, D: flutes}
  sketch: |
    .RRRRRR.
    .RRRRRR.
    BBBBBBBB
    .C.C..C.
    .C.C..C.
    .C.C..C.
    .C.C..C.
    ssssssss

    .RRRR..
    .RRRR..
    BBBBBB.
    CC..CC.
    CC..CC.
    CC..CC.
    CC..CC.
    SSSSSSt

    .RRRRRRRRRRRRR.
    BBBBBBBBBBBBBBB
    .D...D...D...D.
    .D...D...D...D.
    .D...D...D...D.
    SSSSSSSSSSSSSSS

    .....TTTTT......
    BBBBBBBBBBBBBBB.
    .D...D...D...D..
    .D...D...D...D..
    .D...D...D...D..
    SSSSSSSSSSSSSSSk

- id: pagoda
  name: Pagoda
  setting: meadow
  parts: {R: roof!, E: red eaves, F: red eaves, C: door}
  sketch: |
    .RRRR..
    .RRRR..
    ..AA...
    ..AA...
    .EEEE..
    ..BB...
    ..BB...
    FFFFFF.
    .CCCCs.
    .CCCCs.

- id: bridge
  name: Bridge
  setting: sea
  parts: {A: arch!, R: rise!, F: fall!, D: railing, E: railing}
  sketch: |
    ....DDDD....
    RRRRAAAAFFFF
    RRRRAAAAFFFF

    P......P
    DDDDDDDD
    LL....LL
    LL....LL

    ..EEEEEE...
    SSAAAAAATTu
    SSAAAAAATTu

    Q.............Q
    Q.......v.....Q
    Q.......v.....Q
    DDDDDDDDDDDDDDD
    ...M.......M...
    ...M.......M...
    ...M.......M...

- id: tower-bridge
  name: Tower Bridge
  like: bridge
  setting: sea
  parts: {R: roof! flag, D: railing, T: window}
  sketch: |
    RR....RR
    RR....RR
    TT....TT
    TT....TT
    DDDDDDDD
    PP....PP
    PP....PP

- id: palace
  name: Palace
  use: false
  parts: {D: dome! yellow, M: round, R: roof, A: arch}
  sketch: |
    ......rr
    ......rr
    .DDDD.MM
    .DDDD.MM
    .BBBB.MM
    .BBBB.MM
    .AAAA.NN
    .AAAA.NN

- id: pyramid
  name: Pyramid
  setting: desert
  colour: yellow
  parts: {T: roof bricks, A: bricks, B: bricks, C: bricks, D: bricks}
  sketch: |
    ...TT...
    ...TT...
    ..AAAA..
    ..AAAA..
    .BBBBBB.
    .BBBBBB.
    CCCCCCCC
    CCCCCCCC

    ....U....
    ...AAA...
    ..BBBBB..
    .CCCCCCC.
    DDDDDDDDD

- id: skyscraper
  name: Skyscraper
  parts: {B: many-windows, C: many-windows, D: many-windows, A: aerial}
  sketch: |
    ..A...
    ..A...
    .BBB..
    .BBB..
    .BBB..
    .CCCC.
    .CCCC.
    .CCCC.
    .CCCC.
    .CCCC.
    DDDDDD

- id: tent
  name: Tent
  setting: meadow
  use: false
  parts: {R: rise!, F: fall!, T: roof!}
  sketch: |
    ..TTTT..
    ..TTTT..
    ..BBBB..
    RRP..PFF
    RRP..PFF
    RRP..PFF

- id: wishing-well
  name: Wishing Well
  setting: meadow
  parts: {R: roof! red tiles, E: bucket, B: bricks}
  sketch: |
    RRRRRR..
    RRRRRR..
    .EEEE...
    .P..P...
    .P..P...
    .P..P...
    .BBBB.kk
    .BBBB.kk

- id: tree-house
  name: Tree House
  setting: meadow
  parts: {R: roof! tiles, T: round bark, A: arch windows, F: foliage, L: rungs}
  sketch: |
    .RRRR.
    .RRRR.
    .AAAA.
    .AAAA.
    FFFFFF
    ..TT.l
    ..TT.l
    ..TT.l
    ..TT.l

- id: stonehenge
  name: Stonehenge
  setting: night
  use: false
  sketch: |
    LLLLL......
    P...P.MMMM.
    P...P.Q..Q.
    P...P.Q..Q.
    P...P.Q..Q.

    LLL.....
    P.P.MMM.
    P.P.Q.Q.
    P.P.Q.Q.
    P.P.Q.Q.

- id: shrine-gate
  name: Shrine Gate
  setting: meadow
  colour: red
  use: false
  sketch: |
    TTTTTT.
    .U..U..
    MMMMMM.
    .P..P..
    .P..P..
    .P..P..
    .P..P.s

- id: stairs
  name: Stairs
  parts: {B: climber}
  sketch: |
    ....CC
    ....CC
    ..BBCC
    ..BBCC
    AABBCC
    AABBCC

    ......DD
    ......DD
    ....CCCC
    ....CCCC
    ..BBBBBB
    ..BBBBBB
    AAAAAAAA
    AAAAAAAA

    ........EE
    ......DDDD
    ....CCCCCC
    ..BBBBBBBB
    AAAAAAAAAA

    ......FFF
    ...GGGHHH
    IIIJJJKKK

    ..M
    ..M
    .NM
    .NM
    ONM
    ONM

- id: slide
  name: Slide
  setting: meadow
  parts: {S: fall!, F: fall!, R: dome, T: climber, A: rungs}
  sketch: |
    ..r.......
    ..TTSSSSSS
    AATTSSSSSS
    AATTSSSSSS

    ..rr......
    ..TTSS....
    ..TTSS....
    AAUUBBFF..
    AAUUBBFF..

- id: seesaw
  name: Seesaw
  setting: meadow
  parts: {H: dome, A: rider, B: rider}
  sketch: |
    hh....
    AA..BB
    AA..BB
    PPPPPP
    ..FF..
    ..FF..

    hhh............
    .A...........B.
    .A...........B.
    .A...........B.
    PPPPPPPPPPPPPPP
    ......FFF......
    ......FFF......

- id: podium
  name: Podium
  use: false
  parts: {T: dome}
  sketch: |
    ..tt..
    ..AA..
    ..AA..
    BBAA..
    BBAACC

- id: mountains
  name: Mountains
  setting: snow
  parts: {R: roof! snow-cap, S: roof! snow-cap, U: rise!, V: fall!}
  sketch: |
    ..RR......
    ..RR......
    UUBBVVSSSS
    UUBBVVSSSS

- id: cottage
  name: Cottage
  setting: meadow
  use: false
  parts: {A: arch!, C: roof! red, E: fall}
  sketch: |
    CCCC..
    CCCC..
    BBBBee
    BBBBee
    AAAADD
    AAAADD

    CCCCCCM
    CCCCCCM
    CCCCCCM
    BBBBBBM
    AAAAAAM
    AAAAAAM

- id: bird-house
  name: Bird House
  setting: meadow
  parts: {G: roof! tiles, D: perch, K: bird-hole}
  sketch: |
    GGGG..
    GGGG..
    KKKK..
    KKKK..
    KKKK..
    DDDDDD
    ..CC..
    ..CC..
    ..CC..

    .KKK.
    .KKK.
    .KKK.
    DDDDD
    .CCC.
    .CCC.
    .CCC.

- id: windmill
  name: Windmill
  setting: meadow
  parts: {H: mill-sails, B: door}
  sketch: |
    .HHH..
    .HHH..
    .TTT..
    .TTT..
    BBBBBB
    BBBBBB

    HHH.
    HHH.
    TTT.
    TTT.
    TTT.
    BBBs

- id: clock-tower
  name: Clock Tower
  parts: {H: clock-face, T: bricks, B: door, R: flag}
  sketch: |
    RRR...
    RRR...
    HHH...
    HHH...
    HHH...
    TTT...
    TTT...
    TTT...
    BBBWWW
    BBBWWW

    HHH.
    HHH.
    HHH.
    TTT.
    TTT.
    TTT.
    BBBw

- id: traffic-light
  name: Traffic Light
  parts: {H: traffic-lights, B: road}
  sketch: |
    HHH.
    HHH.
    HHH.
    HHH.
    HHH.
    HHH.
    .PP.
    .PP.
    .PP.
    BBBB

    HHH...
    HHH...
    HHH...
    HHH...
    HHH...
    BBBBBB

- id: swing
  name: Swing
  setting: meadow
  parts: {T: swing}
  sketch: |
    TTTTTT.
    P....P.
    P....P.
    P....P.
    P....P.
    P....Ps

- id: goal
  name: Football Goal
  setting: meadow
  parts: {T: net}
  sketch: |
    TTTTTTTTTTTTTTT
    P.............P
    P.............P
    P.............P
    P.............P
    P.............P
    P............sP

    TTTTTT.
    P....P.
    P....P.
    P....Ps

- id: volcano
  name: Volcano
  like: pyramid
  setting: desert
  parts: {T: lava}
  sketch: |
    ...TTT...
    ...TTT...
    .AAAAAA..
    .AAAAAA..
    BBBBBBBBB
    BBBBBBBBB

    ..TTT....
    .AAAAAA..
    BBBBBBBBB
