# Subjects for `generate`: buildings. docs/generating.md explains the notation.

- id: house
  name: House
  parts: {R: roof! red, A: arch, s: fall!, t: dome}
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

- id: church
  name: Church
  setting: meadow
  parts: {S: roof!, R: roof! red, A: arch}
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

- id: castle
  name: Castle
  setting: meadow
  parts: {R: roof!, S: roof!, A: arch!}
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

- id: fort
  name: Fort
  setting: meadow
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
  parts: {R: roof! red, L: round yellow, T: round red, U: round, s: fall}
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

- id: factory
  name: Factory
  parts: {S: rise!, C: round, D: round, R: roof!, T: rise!, U: rise!}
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
  parts: {R: roof!, C: round}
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
  parts: {R: roof!, E: red, F: red}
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
  parts: {A: arch!, R: rise!, F: fall!}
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
  setting: sea
  parts: {R: roof!}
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
  parts: {D: dome! yellow, M: round, r: roof, A: arch}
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
  parts: {T: roof}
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
  parts: {R: roof! red}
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
  parts: {R: roof!, T: round, A: arch}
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
  parts: {S: fall!, F: fall!, r: dome}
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
  parts: {h: dome}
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
  parts: {t: dome}
  sketch: |
    ..tt..
    ..AA..
    ..AA..
    BBAA..
    BBAACC

- id: mountains
  name: Mountains
  setting: snow
  parts: {R: roof!, S: roof!, U: rise!, V: fall!}
  sketch: |
    ..RR......
    ..RR......
    UUBBVVSSSS
    UUBBVVSSSS

- id: cottage
  name: Cottage
  setting: meadow
  parts: {A: arch!, C: roof! red, e: fall}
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
  parts: {E: arch-right!, F: arch-left!, G: roof!}
  sketch: |
    .GGGG.
    .GGGG.
    .EEFF.
    .EEFF.
    hEEFF.
    hEEFF.
    DDDDDD
    ..CC..
    ..CC..
    ..CC..
    .bbbb.
