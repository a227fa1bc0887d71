# Subjects for `generate`: vehicles. docs/generating.md explains the notation.

- id: car
  name: Car
  colour: red
  parts: {R: rise!, F: fall!, D: dome!, W: round}
  sketch: |
    RRCCFF
    RRCCFF
    BBBBBB
    WW..WW

    .DDDD.
    .DDDD.
    BBBBBB
    BBBBBB
    WW..WW

    .EEEE...
    .EEEE...
    BBBBBBBB
    BBBBBBBB
    .WW..WW.

    .RRCCFF.
    .RRCCFF.
    GGGGGGGG
    .WW..WW.

    .EEE..
    .EEE..
    BBBBBB
    BBBBBB
    .W..W.

- id: police-car
  name: Police Car
  colour: blue
  parts: {S: dome! red, W: round, R: rise!, F: fall!}
  sketch: |
    ..SS..
    RRCCFF
    RRCCFF
    BBBBBB
    WW..WW

    ...SS...
    ..CCCC..
    ..CCCC..
    BBBBBBBB
    .WW..WW.

- id: lorry
  name: Lorry
  parts: {C: round-fall, W: round}
  sketch: |
    TTTT..
    TTTT..
    UUUUCC
    UUUUCC
    BBBBBB
    WW..WW

    TTTTT...
    TTTTT...
    TTTTT.CC
    TTTTT.CC
    BBBBBBBB
    .WW..WW.

    TTT...
    TTT.DD
    TTT.DD
    BBBBBB
    .V..V.

    TTTTTTTTTTTTTTT...
    TTTTTTTTTTTTTTTEEE
    TTTTTTTTTTTTTTTEEE
    GGGGGGGGGGGGGGGEEE
    ..VVV.......VVVEEE

- id: pickup-truck
  name: Pickup Truck
  parts: {F: fall!, W: round}
  sketch: |
    ..CCFF
    ..CCFF
    BBBBBB
    BBBBBB
    WW..WW

    ....CCFF
    t...CCFF
    GGGGGGGG
    .WW..WW.

- id: bus
  name: Bus
  colour: red
  parts: {W: round}
  sketch: |
    RRRRRR
    P.Q..P
    P.Q..P
    BBBBBB
    BBBBBB
    WW..WW

    RRRRRRRR
    P..Q...P
    P..Q...P
    BBBBBBBB
    BBBBBBBB
    .WW..WW.

    RRRRRRRRRRRRRRR
    P...Q.....q...P
    P...Q.....q...P
    P...Q.....q...P
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    ..WWW.....WWW..

- id: steam-engine
  name: Steam Engine
  setting: meadow
  parts: {F: round, W: round, n: fall!, A: arch!, G: round, r: roof, z: dome}
  sketch: |
    CC...FF...
    CC...FF...
    CC...FF...
    CCBBBBBB..
    CCBBBBBB..
    AAAAAAAAnn
    AAAAAAAAnn

    rrrr....
    rrrr....
    .CC...F.
    .CC...F.
    .CCBBBB.
    .CCBBBB.
    .DDDDDD.
    .WW..WW.

    CC....G..
    CC....G..
    CC.zz.G..
    BBBBBBBB.
    BBBBBBBB.
    WW.xx.WW.

    CCC............
    CCC.........H..
    CCC.........H..
    CCC...ee....H..
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    .VVV..yyy..VVV.

- id: tractor
  name: Tractor
  setting: meadow
  colour: green
  parts: {U: cup!, A: arch!, W: round}
  sketch: |
    .CC..e..
    .CC..e..
    AAAABBBB
    AAAABBBB
    UUUU..WW
    UUUU..WW

- id: tank
  name: Tank
  setting: meadow
  colour: green
  parts: {W: round}
  sketch: |
    ..GGGGGG
    ...SSS..
    ...SSS..
    .BBBBBB.
    .BBBBBB.
    .WW..WW.

    ......hhh........
    ..GGGGGGGGGGGGGGG
    ......SSS........
    ......SSS........
    BBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBB..
    .VVV..xxx..VVV...

- id: forklift
  name: Forklift
  colour: yellow
  parts: {C: fall, W: round}
  sketch: |
    ......M...
    .CCCC.M...
    .CCCC.M...
    BBBBBBM.ll
    BBBBBBM.ll
    WW..WWMFFF

- id: crane
  name: Crane
  colour: yellow
  sketch: |
    ..KK....
    JJJJJJJJ
    ...MM...
    ...MM...
    ...MM...
    ...MM...
    ...MM...
    ...MM...
    ..BBBB.l

- id: scooter
  name: Scooter
  sketch: |
    ....HHH
    .....P.
    .....P.
    .....P.
    .....P.
    .....P.
    BBBBBB.
    W....W.

    ............HHH
    .............P.
    .............P.
    .............P.
    .............P.
    .............P.
    BBBBBBBBBBBBBBB
    .VVV.......VVV.

- id: sailing-boat
  name: Sailing Boat
  setting: sea
  parts: {S: rise!, T: fall!, R: roof!}
  sketch: |
    ...MTT
    ...MTT
    .SSMTT
    .SSMTT
    BBBBBB
    .HHHH.

    ..M.....
    ..MTTTT.
    ..MTTTT.
    ..MTTTT.
    BBBBBBBB
    .HHHHHH.

    .SSTT.
    .SSTT.
    .SSTT.
    .SSTT.
    ..NN..
    BBBBBB
    .HHHH.

    RRRR..
    RRRR..
    .NN...
    .NN..c
    BBBBBB
    .HHHH.

- id: steamship
  name: Steamship
  setting: sea
  parts: {F: round, p: rise!}
  sketch: |
    .F..F...
    .F..F...
    .CCCC.pp
    .CCCC.pp
    BBBBBBBB
    .HHHHHH.

    .F.F..
    .F.F..
    CCCC..
    CCCC..
    BBBBBB
    .HHHH.

    ...G..G..G.....
    ...G..G..G.....
    ...G..G..G.....
    ..DDDDDDDDDDD..
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    .JJJJJJJJJJJJJ.

    ...G..G........
    ...G..G........
    ...G..G........
    .DDDDDDDDD.....
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB

- id: tugboat
  name: Tugboat
  setting: sea
  parts: {F: round, P: rise!}
  sketch: |
    .FF...
    .FF...
    CCCCPP
    CCCCPP
    BBBBBB
    .HHHH.

- id: pirate-ship
  name: Pirate Ship
  setting: sea
  parts: {F: rise!, G: fall!, h: rise}
  sketch: |
    ..FF.GG...
    ..FF.GG...
    eeFF.GG.hh
    eeFF.GG.hh
    CCCCCCCCCC
    .AAAAAAAA.
    .AAAAAAAA.

    .FF.GG
    .FF.GG
    .FF.GG
    .FF.GG
    CCCCCC
    .AAAA.

- id: submarine
  name: Submarine
  setting: sea
  colour: yellow
  parts: {N: round-fall!, T: fall!}
  sketch: |
    ....PP....
    ....Q.....
    ....Q.....
    ...CCC....
    TT.CCC....
    BBBBBBBBNN
    BBBBBBBBNN

    ......PPP......
    .......Q.......
    .......Q.......
    .......Q.......
    U.....CCC......
    U.....CCC......
    DDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDD
    DDDDDDDDDDDDDDD

- id: rocket
  name: Rocket
  setting: night
  parts: {R: roof!, F: rise!, G: fall!, B: round}
  sketch: |
    ..RR..
    ..RR..
    ..BB..
    ..BB..
    ..BB..
    FFCCGG
    FFCCGG
    FFCCGG

    .RRRR.
    .RRRR.
    ..BB..
    ..BB..
    ..BB..
    ..BB..
    .PCCP.
    .PCCP.
    .PCCP.
    .PCCP.

- id: aeroplane
  name: Aeroplane
  setting: meadow
  parts: {T: fall!, N: fall!, C: dome!}
  sketch: |
    TT..CC..
    TT..CC..
    BBBBBBBB
    .WWWWWW.
    ...GG...

    TT........
    TT..CC....
    BBBBBBNNNN
    BBBBBBNNNN

- id: helicopter
  name: Helicopter
  setting: meadow
  sketch: |
    .RRRRRR
    ...M...
    T.CCCC.
    T.CCCC.
    BBBBBB.
    ..L..L.

    RRRRRRRRRRRRRRR...
    .......M..........
    .......M.........T
    .......M.........T
    ......CCC........T
    ...BBBBBBBBBBBBBBB
    ......L.....L.....
    ......L.....L.....
    ......L.....L.....

- id: biplane
  name: Biplane
  setting: meadow
  sketch: |
    .......h.......
    AAAAAAAAAAAAAAA
    ..S....CC...S..
    ..S....CC...S..
    ..S....CC...S..
    BBBBBBBBBBBBBBB
    .....W...W.....
    .....W...W.....
    .....W...W.....
