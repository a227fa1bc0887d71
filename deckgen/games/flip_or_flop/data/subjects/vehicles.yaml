# Subjects for `generate`: vehicles. docs/generating.md explains the notation.

- id: car
  name: Car
  colour: red
  parts: {R: rise!, F: fall!, D: dome! windscreen, W: round wheel, C: windscreen, E: windscreen, B: car-body, G: car-body}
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
  like: car
  colour: blue
  parts: {S: dome! red siren, W: round wheel, R: rise!, F: fall!, C: windscreen, B: police-body}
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
  parts: {C: round-fall cab, W: round wheel, V: wheel, D: cab, E: cab, B: car-body, G: car-body}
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
  like: car
  parts: {F: fall!, W: round wheel, C: cab, B: car-body, G: car-body}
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
  parts: {W: round wheel, B: passengers, K: bus-windows}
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

    KKKKKKKK
    KKKKKKKK
    KKKKKKKK
    KKKKKKKK
    .WW..WW.

    KKKKKKKKKKKKKKK
    KKKKKKKKKKKKKKK
    KKKKKKKKKKKKKKK
    KKKKKKKKKKKKKKK
    .WWW......WWW..

- id: steam-engine
  name: Steam Engine
  setting: meadow
  parts: {F: round smoke, W: round wheel, N: fall!, A: arch! engine-wheels, G: round smoke, R: roof, Z: dome, H: smoke, C: window, V: wheel, X: wheel, Y: wheel, B: engine, K: engine-wheels}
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

    CCC.....
    CCC...G.
    CCC...G.
    CCCBBBBB
    KKKKKKKK

    CCC..G.
    CCC..G.
    CCC..G.
    KKKKKK.
    KKKKKK.

- id: tractor
  name: Tractor
  like: steam-engine
  setting: meadow
  colour: green
  parts: {U: cup! big-wheel, A: arch!, W: round wheel, K: big-wheel, E: smoke, C: cab}
  sketch: |
    .CC..e..
    .CC..e..
    AAAABBBB
    AAAABBBB
    UUUU..WW
    UUUU..WW

    CCC..e.
    CCC..e.
    KKKBBBB
    KKKBBBB
    KKK..WW

- id: tank
  name: Tank
  setting: meadow
  colour: green
  use: false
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
  use: false
  parts: {C: fall cab, W: round wheel}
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
  parts: {J: jib, M: girders, K: cab}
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
  parts: {W: wheel, V: wheel, H: handlebars}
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
  like: pirate-ship
  setting: sea
  parts: {S: rise!, T: fall!, R: roof!, M: flag, P: sail, B: hull}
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

    ...P...
    ...P...
    ...P...
    ...P...
    ...P...
    BBBBBBB
    .HHHHH.

    ..P...
    ..P...
    ..P...
    BBBBBB
    BBBBBB

- id: steamship
  name: Steamship
  setting: sea
  parts: {F: round smoke, P: rise!, G: smoke, B: hull, C: windows, D: windows}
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
  use: false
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
  parts: {F: rise!, G: fall! pirate-flag, H: rise, P: pirate-flag, C: hull, M: sail}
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

    ...P.....
    ...P..M..
    ...P..M..
    ee.P..M..
    CCCCCCCCC
    .AAAAAAA.

    .P.....
    .P.....
    .P..ee.
    CCCCCC.
    CCCCCC.

- id: submarine
  name: Submarine
  setting: sea
  colour: yellow
  parts: {N: round-fall!, T: fall!, B: submarine-hull, D: submarine-hull, K: periscope}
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

    ...KK...
    ...KK...
    DDDDDDDD
    DDDDDDDD
    DDDDDDDD

    ...KKK
    DDDDDD
    DDDDDD

- id: rocket
  name: Rocket
  setting: night
  parts: {R: roof!, F: rise!, G: fall!, B: round rocket-body, C: blast, N: rocket-nose}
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

    .NNN.
    .NNN.
    .BBB.
    .BBB.
    .BBB.
    PCCCQ
    PCCCQ
    PCCCQ

    .NN.
    .NN.
    .BB.
    .BB.
    .BB.
    PCC.
    PCC.

- id: aeroplane
  name: Aeroplane
  setting: meadow
  parts: {T: fall!, N: fall!, C: dome! windscreen, B: plane-body}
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

    T.......
    T...CC..
    BBBBBBBB
    BBBBBBBB
    ...GG...

    T.....
    T.....
    T..CCC
    BBBBBB

- id: helicopter
  name: Helicopter
  setting: meadow
  parts: {R: rotor, C: windscreen, T: tail-rotor}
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
  use: false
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

- id: ambulance
  name: Ambulance
  like: lorry
  parts: {W: wheel, T: first-aid, C: siren-cab, B: car-body}
  sketch: |
    TTTTT...
    TTTTT...
    TTTTTCCC
    TTTTTCCC
    BBBBBBBB
    .WW..WW.

- id: fire-engine
  name: Fire Engine
  like: lorry
  colour: red
  parts: {W: wheel, T: fire-ladder, C: siren-cab, B: car-body}
  sketch: |
    ......CC
    TTTTTTCC
    TTTTTTCC
    BBBBBBBB
    .WW..WW.

    ............CCC
    ...TTTTTT...CCC
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    .WWW.......WWW.

- id: digger
  name: Digger
  colour: yellow
  parts: {K: tracks, C: scoop}
  sketch: |
    ...CCC
    ...CCC
    BBBCCC
    KKKKKK
    KKKKKK

    ...CCC
    ...CCC
    ...CCC
    KKKKKK

- id: pram
  name: Pram
  like: bath
  parts: {W: wheel, B: pram-body, H: hood}
  sketch: |
    ....HH
    ....HH
    BBBBBB
    BBBBBB
    BBBBBB
    WW..WW

- id: skateboard
  name: Skateboard
  like: car
  parts: {W: wheel, R: climber}
  sketch: |
    .....RRR.......
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    ..WWW.....WWW..
