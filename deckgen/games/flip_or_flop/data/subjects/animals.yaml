# Subjects for `generate`: animals and people. docs/generating.md explains the notation.

- id: duck
  name: Duck
  like: swan
  setting: pond
  colour: yellow
  parts: {H: fall! duck-head, T: roof, B: duck-body}
  sketch: |
    ....HHHH
    ....HHHH
    TT..NN..
    TT..NN..
    BBBBBB..
    BBBBBB..

    ...HHH
    ...HHH
    BBBBBB
    BBBBBB

    ....HHH
    ....HHH
    BBBBBB.
    BBBBBB.
    BBBBBB.

- id: swan
  name: Swan
  setting: pond
  parts: {H: fall! swan-head, W: dome, T: fall, J: swan-head, B: swan-body, C: swan-body}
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
  parts: {H: fall! giraffe-head, J: giraffe-head, K: giraffe-head, N: spots, M: spots, B: giraffe-body, C: giraffe-body, L: hooves, P: hooves}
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

    .KKK
    ..M.
    ..M.
    ..M.
    CCC.
    P.P.
    P.P.
    P.P.

- id: dog
  name: Dog
  parts: {H: fall dog-head, J: dog-head, N: collar, B: dog-body}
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

    ..JJJ
    ..JJJ
    BBBB.
    BBBB.
    M..M.
    M..M.

    .JJJ
    .JJJ
    BBB.
    BBB.
    BBB.

- id: sausage-dog
  name: Sausage Dog
  like: dog
  parts: {H: dog-head, N: collar, B: dog-body, C: dog-body}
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
  parts: {E: fall!, F: rise!, G: fall, H: cat-face, K: cat-head, D: cat-body}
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

    ...KKK
    ...KKK
    ...KKK
    DDDDDD
    DDDDDD

    .KKK
    .KKK
    DDD.
    DDD.
    DDD.
    DDD.

- id: rabbit
  name: Rabbit
  parts: {T: dome, B: rise!, U: dome, H: rabbit-face, E: rabbit-ear}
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
  parts: {H: fall! horse-head, J: horse-head, B: horse-body, C: horse-body, L: hooves}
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
  parts: {U: dome! tiles, H: fall camel-head, V: roof! tiles, J: camel-head, D: camel-body}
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

    .....JJJ
    .....M..
    .....M..
    DDDDDD..
    L....L..
    L....L..
    L....L..

- id: elephant
  name: Elephant
  setting: desert
  colour: blue
  parts: {B: dome!, H: elephant-head, T: trunk}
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

    ...HHHH
    DDDHHHH
    DDDEE.T
    L..EE.T
    L..EE.T

    ...HHH.
    DDDHHHT
    DDDHHHT
    DDDEEET

- id: snail
  name: Snail
  parts: {S: dome! shell, H: dome! snail-head, M: snail-head, K: snail-head}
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

    SSS..
    SSS.K
    SSS.K
    BBBBK

    SSSS...
    SSSS.KK
    SSSS.KK
    BBBBBBB

    SSS...
    SSS.KK
    SSS.KK
    BBBBBB

- id: tortoise
  name: Tortoise
  colour: green
  parts: {S: dome! tortoise-shell, H: dome! small-head, E: fall! small-head}
  sketch: |
    SSSS..
    SSSSHH
    BBBBBB
    LL..LL

    .SSSS...
    .SSSS...
    BBBBBBEE
    AA..CCEE

    .SSSS...
    BBBBBBHH
    .L..L.HH

    SSSSSS...
    SSSSSS...
    SSSSSSHHH

- id: crocodile
  name: Crocodile
  setting: pond
  colour: green
  parts: {H: crocodile-head, B: crocodile-body}
  sketch: |
    ......HHHHHH
    BBBBBBHHHHHH

    ......HHHH
    BBBBBBBBB.
    .L.....L..

    ......HHH
    BBBBBBHHH
    BBBBBBHHH

- id: dinosaur
  name: Dinosaur
  setting: desert
  colour: green
  parts: {T: rise!, H: fall! dinosaur-head, S: roof, A: arch! spikes, J: dinosaur-head, B: crocodile-body}
  sketch: |
    ......HHHH
    ......HHHH
    ......NN..
    ......NN..
    ....ssNN..
    ....ssNN..
    TTTTAAAA..
    TTTTAAAA..

    ....JJJ
    ....JJJ
    ....NN.
    ....NN.
    BBBBBB.
    BBBBBB.
    L...L..

- id: whale
  name: Whale
  setting: sea
  colour: blue
  parts: {H: whale-head, T: flukes}
  sketch: |
    T..HHHHHH
    T..HHHHHH
    BBBHHHHHH

    T...HHHH
    T...HHHH
    BBBBHHHH
    BBBBHHHH

    T..HHH
    T..HHH
    T..HHH
    BBBHHH

- id: crab
  name: Crab
  setting: sea
  colour: red
  parts: {F: dome! crab-body, G: cup!, A: rise, H: crab-body, P: pincer}
  sketch: |
    GGGG.GGGG
    GGGG.GGGG
    .D.FFF.D.
    .D.FFF.D.
    .CCCCCCC.
    ..L...L.a

    P.....P
    P.HHH.P
    P.HHH.P
    CCCCCCC

    P....P
    P.HH.P
    P.HH.P
    CCCCCC

- id: owl
  name: Owl
  setting: night
  parts: {H: owl-face, B: feathers}
  sketch: |
    .HHH..
    .HHH..
    .BBB..
    .BBB..
    .BBB..
    CCCCCC

    HHH...
    HHH...
    BBB...
    BBB...
    BBB...
    CCCDDD

- id: hen
  name: Hen
  parts: {H: fall! hen-head, T: fall!, D: fall!, G: fall! hen-head, J: hen-head, B: hen-body, C: hen-body}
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

    ...JJ
    ...JJ
    BBBBB
    BBBBB
    BBBBB
    .L.L.

    ..JJJ
    ..JJJ
    BBBB.
    BBBB.
    BBBB.

- id: flamingo
  name: Flamingo
  like: swan
  setting: pond
  colour: red
  parts: {B: dome!, H: fall! flamingo-head, J: flamingo-head, C: flamingo-body}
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

    ..JJ
    ..N.
    ..N.
    ..N.
    CCC.
    L.L.
    L.L.
    L.L.
    L.L.

- id: reindeer
  name: Reindeer
  like: horse
  setting: snow
  parts: {A: cup!, T: roof, H: deer-face, J: deer-head, L: hooves, B: dots}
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

    ....JJJ
    ....NN.
    BBBBBB.
    BBBBBB.
    L....L.
    L....L.
    L....L.

- id: robot
  name: Robot
  setting: room
  parts: {H: robot-head, B: robot-body}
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

    .HHH.
    .HHH.
    BBBBB
    BBBBB
    BBBBB
    .L.L.
    .L.L.

    HHH.
    HHH.
    BBB.
    BBB.
    L.L.
    L.L.
    L.L.
    FFFw

- id: person
  name: Person
  like: robot
  parts: {Z: dome, H: person-head, A: hands, B: buttons}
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
  parts: {A: rise!, C: fall!, E: fall!, F: rise!, H: dome, G: angel-head, D: wings}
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
  parts: {R: roof! stars, O: dome, H: wizard-head, B: stars, S: wand}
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
  use: false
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
  parts: {F: dome!, H: fall horse-head, E: rider, D: horse-body}
  sketch: |
    ..FF.HHHH
    ..EE.HHHH
    ..EE.GG..
    ..EE.GG..
    .DDDDDD..
    .LL..LL..
    .LL..LL..
    .LL..LL..

- id: pig
  name: Pig
  parts: {H: pig-head, B: pig-body}
  sketch: |
    BBBBBBHHH
    BBBBBBHHH
    BBBBBBHHH
    LL..LL.M.

    ...HHH
    BBBHHH
    BBBHHH
    BBBLLL

    ....HHH
    BBBBHHH
    BBBBHHH
    CCCCCC.
    .L..L..

- id: cow
  name: Cow
  parts: {H: cow-head, B: cow-body, L: hooves}
  sketch: |
    .....HHH
    .....HHH
    BBBBBBB.
    BBBBBBB.
    BBBBBBB.
    L.....L.
    L.....L.

    ...........HHH.
    ...........HHH.
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    .L...........L.
    .L...........L.
    .L...........L.

- id: sheep
  name: Sheep
  parts: {H: sheep-head, B: wool}
  sketch: |
    ....HHH
    BBBBBB.
    BBBBBB.
    BBBBBB.
    .L..L..
    .L..L..

    .HHH
    BBB.
    BBB.
    BBB.
    L.L.
    L.L.
    L.L.

- id: zebra
  name: Zebra
  like: horse
  setting: desert
  parts: {H: zebra-head, N: stripes, B: zebra-body, L: stripes}
  sketch: |
    ....HHH
    ....NN.
    ....NN.
    BBBBBB.
    BBBBBB.
    L....L.
    L....L.
    L....L.

- id: lion
  name: Lion
  setting: desert
  colour: yellow
  parts: {H: lion-head, B: lion-body}
  sketch: |
    ....HHH
    ....HHH
    ....HHH
    BBBBBB.
    BBBBBB.
    LL..LL.

    ...HHH
    ...HHH
    ...HHH
    BBBCCC
    BBBCCC

- id: mouse
  name: Mouse
  like: pig
  setting: room
  parts: {H: mouse-head, B: mouse-body}
  sketch: |
    BBBB...
    BBBBHHH
    BBBBHHH

    ...HHH
    BBBHHH
    BBBCCC

- id: teddy-bear
  name: Teddy Bear
  setting: room
  parts: {H: bear-head, B: bear-body}
  sketch: |
    .HHH..
    .HHH..
    .HHH..
    .BBB..
    .BBB..
    .BBB..
    LLLMMM

    .HHHH.
    .HHHH.
    .HHHH.
    .BBBB.
    .BBBB.
    .BBBB.
    LL..LL

- id: frog
  name: Frog
  setting: pond
  colour: green
  parts: {H: frog-head}
  sketch: |
    .HHHHHH
    .HHHHHH
    .BBBBBB
    LLL..MM

    .HHH..
    .HHH..
    BBBBBB
    BBBBBB

- id: penguin
  name: Penguin
  like: owl
  setting: snow
  parts: {H: penguin-head, B: penguin-body}
  sketch: |
    HHH...
    HHH...
    BBB...
    BBB...
    BBB...
    BBB...
    FFFFFF

    .HHH.
    .HHH.
    BBBB.
    BBBB.
    BBBB.
    BBBBf

- id: fish
  name: Fish
  setting: sea
  parts: {H: fish-head, B: fish-body, T: fin}
  sketch: |
    ..BBBB..
    TTBBBBHH
    TTBBBBHH
    TTBBBBHH

    .BBB...
    TBBBHHH
    TBBBHHH
    TBBBHHH

- id: snake
  name: Snake
  setting: desert
  colour: green
  parts: {H: snake-head, N: scales, B: snake-tail, C: scales}
  sketch: |
    ......HHH
    ......NN.
    ......NN.
    ......NN.
    BBBBBBBB.

    .......HHH
    .......N..
    ...CCC.N..
    ...CCC.N..
    BBBDDDEEE.

- id: caterpillar
  name: Caterpillar
  like: snake
  colour: green
  parts: {H: bug-head, B: caterpillar-body}
  sketch: |
    .........HHH
    .........HHH
    BBBBBBBBBHHH

    ......HH
    ......HH
    BBBBBBBB
    BBBBBBBB

- id: butterfly
  name: Butterfly
  parts: {H: bug-head, B: butterfly-body}
  sketch: |
    HHH.
    HHH.
    BBB.
    BBB.
    BBB.
    BBB.
    BBB.
    CCCs

    .HH.
    .HH.
    .BB.
    .BB.
    .BB.
    .BB.
    .BB.
    CCC.

- id: hedgehog
  name: Hedgehog
  parts: {H: snout, B: prickles}
  sketch: |
    BBBBBB...
    BBBBBBHHH
    BBBBBBHHH

    BBB...
    BBB...
    BBBHHH

- id: snowman
  name: Snowman
  setting: snow
  parts: {H: snowman-head, B: snowman-body}
  sketch: |
    .HHH..
    .HHH..
    BBBBB.
    BBBBB.
    BBBBB.
    BBBBBs

    .HHH..
    .HHH..
    .BBB..
    .BBB..
    .BBB..
    CCCCCC

- id: monster
  name: Monster
  setting: night
  parts: {H: monster-head, A: hands}
  sketch: |
    .HHHH..
    .HHHH..
    .HHHH..
    AAAAAAA
    .LL.LL.
    .LL.LL.

    HHH.
    HHH.
    HHH.
    AAA.
    L.L.
    L.L.
    L.Lt
