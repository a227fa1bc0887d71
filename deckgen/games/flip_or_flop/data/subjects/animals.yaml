# Subjects for `generate`: animals and people. docs/generating.md explains the notation.

- id: duck
  name: Duck
  setting: pond
  colour: yellow
  parts: {H: fall!, T: roof, C: dome!, K: red}
  sketch: |
    ....HHHH
    ....HHHH
    TT..NN..
    TT..NN..
    BBBBBB..
    BBBBBB..

    ....CC..
    ...KKKK.
    ....NN..
    u...NN..
    BBBBBB..
    BBBBBB..

- id: swan
  name: Swan
  setting: pond
  parts: {H: fall!, W: dome, t: fall}
  sketch: |
    .....HH.
    .....HH.
    .....N..
    .....N..
    .WWWWN..
    .WWWWN..
    BBBBBB..

    .....JJJ
    .....N..
    .....N..
    .....N..
    tt...N..
    tt...N..
    CCCCCC..
    CCCCCC..

- id: giraffe
  name: Giraffe
  setting: desert
  colour: yellow
  parts: {H: fall!}
  sketch: |
    ....HHHH
    ....HHHH
    ....NN..
    ....NN..
    ....NN..
    ....NN..
    BBBBBB..
    L....L..
    L....L..
    L....L..
    L....L..

    ....e..
    ...JJJJ
    ....NN.
    ....NN.
    ....NN.
    ....NN.
    ....NN.
    ....NN.
    BBBBBB.
    L....L.
    L....L.
    L....L.
    L....L.

    ....KKK
    .....M.
    .....M.
    .....M.
    .....M.
    .....M.
    .....M.
    .CCCCC.
    .P...P.
    .P...P.
    .P...P.

- id: dog
  name: Dog
  parts: {H: fall}
  sketch: |
    ....HHHH
    ....HHHH
    T...NN..
    T...NN..
    BBBBBB..
    LL..LL..
    LL..LL..

    ....f...
    ....f...
    ...JJJJ.
    T..JJJJ.
    T...NN..
    BBBBBB..
    BBBBBB..
    M....M..
    M....M..

    ...JJJ
    T..JJJ
    T...N.
    BBBBB.
    BBBBB.
    M...M.
    M...M.

    .......JJJ
    T.......N.
    T.......N.
    T.......N.
    BBBBBBBBB.
    .M.....M..
    .M.....M..
    .M.....M..

- id: sausage-dog
  name: Sausage Dog
  sketch: |
    .............e...
    .............HHH.
    T............N...
    T............N...
    BBBBBBBBBBBBBBB..
    BBBBBBBBBBBBBBB..
    .L...........L...
    .L...........L...

    .............HHH
    T.............N.
    T.............N.
    T.............N.
    CCCCCCCCCCCCCCC.
    .L...........L..
    .L...........L..
    .L...........L..

- id: cat
  name: Cat
  setting: room
  parts: {E: fall!, F: rise!, G: fall}
  sketch: |
    EEFF..
    EEFF..
    HHHH..
    HHHH..
    .BB..T
    .BB..T
    .BB..T
    .CCCCC

    ...EEFF
    ...EEFF
    T..HHHH
    T..HHHH
    BBBBBB.
    LL..LL.

    EEFF..
    EEFF..
    HHHH..
    HHHH..
    .BBGG.
    .BBGGJ
    .BBGGJ



- id: rabbit
  name: Rabbit
  parts: {T: dome, B: rise!, U: dome}
  sketch: |
    ....E..E
    ....E..E
    ....E..E
    ....E..E
    ....HHHH
    ....HHHH
    ...BBCC.
    ...BBCC.
    ...BBCC.
    .TTBBCC.

    ....E..E
    ....E..E
    ....E..E
    ....E..E
    ....HHHH
    ....HHHH
    UU...CC.
    DDDDDDD.
    DDDDDDD.

    ..E.E
    ..E.E
    ..E.E
    ..HHH
    ..HHH
    z.HHH
    FFFFF

    .E.E
    .E.E
    .E.E
    .HHH
    .HHH
    .HHH

- id: horse
  name: Horse
  parts: {H: fall!}
  sketch: |
    ....HHHH
    ....HHHH
    ....NN..
    ....NN..
    BBBBBB..
    BBBBBB..
    L....L..
    L....L..
    L....L..
    L....L..

    ....e...
    ...JJJJ.
    ...JJJJ.
    ....NN..
    ....NN..
    CCCCCC..
    L....L..
    L....L..
    L....L..
    L....L..

- id: camel
  name: Camel
  setting: desert
  colour: yellow
  parts: {U: dome!, H: fall, V: roof!}
  sketch: |
    .....HHH
    .....HHH
    UUUU.N..
    UUUU.N..
    BBBBBB..
    L....L..
    L....L..
    L....L..
    L....L..

    ...JJJJ
    ....MM.
    VVVVMM.
    VVVVMM.
    BBBBBB.
    L....L.
    L....L.
    L....L.
    L....L.

    ....JJJ
    UUU.MM.
    UUU.MM.
    BBBBBB.
    L....L.
    L....L.
    L....L.

- id: elephant
  name: Elephant
  setting: desert
  colour: blue
  parts: {B: dome!}
  sketch: |
    BBBBHHHH.
    BBBBHHHH.
    CCCCCC.T.
    LL..LL.T.
    LL..LL.T.
    LL..LL.Tk

    ....HHHH
    DDDDHHHH
    DDDDEE.T
    LL..LL.T
    LL..LL.T

- id: snail
  name: Snail
  parts: {S: dome!, H: dome!}
  sketch: |
    .....HH
    SSSS.NN
    SSSS.NN
    BBBBBBB

    ....e..e
    ....e..e
    SSSSMMMM
    SSSSMMMM
    CCCCCCCC

- id: tortoise
  name: Tortoise
  colour: green
  parts: {S: dome!, H: dome!, E: fall!}
  sketch: |
    SSSS..
    SSSSHH
    BBBBBB
    LL..LL

    .SSSS...
    .SSSS...
    BBBBBBEE
    AA..CCEE

- id: crocodile
  name: Crocodile
  setting: pond
  colour: green
  parts: {A: fall!, C: roof!, D: roof!, E: arch-left!, F: dome!}
  sketch: |
    FF........
    EEDDCC....
    EEDDCC....
    EEBBBBAAAA
    EEBBBBAAAA

- id: dinosaur
  name: Dinosaur
  setting: desert
  colour: green
  parts: {T: rise!, H: fall!, s: roof, A: arch!}
  sketch: |
    ......HHHH
    ......HHHH
    ......NN..
    ......NN..
    ....ssNN..
    ....ssNN..
    TTTTAAAA..
    TTTTAAAA..

- id: whale
  name: Whale
  setting: sea
  colour: blue
  parts: {A: fall!, E: round-fall!}
  sketch: |
    ....G...
    ....G...
    ...FFF..
    AA.CCCEE
    AA.CCCEE
    BBBBBBDD
    BBBBBBDD

- id: crab
  name: Crab
  setting: sea
  colour: red
  parts: {F: dome!, G: cup!, a: rise}
  sketch: |
    GGGG.GGGG
    GGGG.GGGG
    .D.FFF.D.
    .D.FFF.D.
    .CCCCCCC.
    ..L...L.a

- id: owl
  name: Owl
  setting: night
  parts: {E: fall!, F: rise!, I: arch-right!, J: arch-left!}
  sketch: |
    EEFF..
    EEFF..
    IIJJ..
    IIJJ..
    IIJJ..
    IIJJ..
    BBBBBB

- id: hen
  name: Hen
  parts: {H: fall!, T: fall!, D: fall!, G: fall!}
  sketch: |
    TT.HH.
    TT.HH.
    BBBBB.
    BBBBB.
    .LL...
    .LL...

    ....GG
    ....GG
    DD..FF
    DD..FF
    DDEEEE
    DDEEEE
    CCCCCC
    ..LL..
    ..LL..

- id: flamingo
  name: Flamingo
  setting: pond
  colour: red
  parts: {B: dome!, H: fall!}
  sketch: |
    ....HH
    ....HH
    BBBBN.
    BBBBN.
    CCCCC.
    .L.L..
    .L.L..
    .L.L..
    .L.L..

- id: reindeer
  name: Reindeer
  setting: snow
  parts: {A: cup!, t: roof}
  sketch: |
    ...AAAA
    ...AAAA
    ...HHHH
    ....NN.
    tt..NN.
    BBBBBB.
    L....L.
    L....L.
    L....L.
    L....L.

- id: robot
  name: Robot
  setting: room
  sketch: |
    ..a....
    ..HH..W
    ..HH..W
    AAAAAAA
    .BBBB..
    .BBBB..
    .L..L..
    .L..L..
    .L..L..

    ..HH.W
    ..HH.W
    AAAAAA
    .BBBB.
    .BBBB.
    .L..L.
    .L..L.
    .L..L.
    .L..L.

- id: person
  name: Person
  parts: {z: dome}
  sketch: |
    ..zz.w
    ..HH.w
    ..HH.w
    AAAAAA
    ..BB..
    ..BB..
    .CCCC.
    .L..L.
    .L..L.
    .L..L.

- id: angel
  name: Angel
  setting: night
  parts: {A: rise!, C: fall!, E: fall!, F: rise!, h: dome}
  sketch: |
    ..hh...
    EEGGFF.
    EEGGFF.
    DDDDDD.
    AABBCC.
    AABBCC.
    AABBCC.
    AABBCC.

- id: wizard
  name: Wizard
  setting: night
  parts: {R: roof!, o: dome}
  sketch: |
    .RRRR...
    .RRRR...
    ..HH..oo
    ..HH..S.
    AAAAAAS.
    .BBBB.S.
    .BBBB.S.
    .BBBB.S.

- id: puppy
  name: Puppy
  parts: {D: rise!, G: rise!}
  sketch: |
    GGGG....
    GGGG....
    ..FF....
    ..FF..DD
    ..FF..DD
    ..CCCCCC
    ..LL..LL
    ..LL..LL

- id: horse-and-rider
  name: Horse and Rider
  parts: {F: dome!, H: fall}
  sketch: |
    ..FF.HHHH
    ..EE.HHHH
    ..EE.GG..
    ..EE.GG..
    .DDDDDD..
    .LL..LL..
    .LL..LL..
    .LL..LL..
