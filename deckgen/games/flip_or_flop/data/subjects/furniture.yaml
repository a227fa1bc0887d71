# Subjects for `generate`: furniture. docs/generating.md explains the notation.

- id: chair
  name: Chair
  parts: {S: cushion}
  sketch: |
    B....
    B....
    B....
    B....
    SSSSS
    L...L
    L...L
    L...L
    L...L

    BB....
    BB....
    BB....
    BB....
    SSSSSS
    LL..LL
    LL..LL
    LL..LL

    B...
    B...
    B...
    SSSS
    L..L
    L..L

    B..
    B..
    B..
    SSS
    L.L
    L.L
    L.L

- id: table
  name: Table
  like: chair
  parts: {V: round, B: dome!, T: dinner}
  sketch: |
    v.....
    v..BB.
    TTTTTT
    L....L
    L....L
    L....L
    L....L

    .v......
    .v..BB..
    TTTTTTTT
    .L....L.
    .L....L.
    .L....L.
    .L....L.

    ...U...........
    ...U....ccc....
    TTTTTTTTTTTTTTT
    .L...........L.
    .L...........L.
    .L...........L.
    .L...........L.

- id: bed
  name: Bed
  parts: {P: dome, M: sleeper}
  sketch: |
    H.......
    HPP....F
    MMMMMMMM
    L......L

    H..............
    H..............
    HQQQ..........f
    MMMMMMMMMMMMMMM
    L.............L
    L.............L

    H.......
    HPP....F
    HMMMMMMF
    HMMMMMMF

    H.....
    HPP..f
    MMMMMM
    MMMMMM
    L....L

    H.....
    H.....
    H.....
    MMMMMM
    LLLLLL

- id: bunk-beds
  name: Bunk Beds
  parts: {A: sleeper, B: sleeper}
  sketch: |
    PP....
    AAAAAA
    U....U
    Uqq..U
    BBBBBB
    L....L

    PPP............
    AAAAAAAAAAAAAAA
    U.............U
    U.............U
    Uqqq..........U
    BBBBBBBBBBBBBBB
    L.............L
    L.............L

- id: sofa
  name: Sofa
  like: bed
  parts: {S: cushions}
  sketch: |
    .CCDD.
    ACCDDA
    SSSSSS
    SSSSSS

    B..............
    B.............A
    Bccc..........A
    SSSSSSSSSSSSSSS
    SSSSSSSSSSSSSSS
    SSSSSSSSSSSSSSS
    .L...........L.

    A......
    A.....a
    ASSSSSa

- id: desk-lamp
  name: Desk Lamp
  use: false
  parts: {R: roof! yellow}
  sketch: |
    RRRR..
    RRRR..
    .PP...
    .PP.kk
    TTTTTT
    L....L
    L....L
    L....L
    L....L

- id: lamp
  name: Lamp
  like: lighthouse
  parts: {R: roof! yellow glow, P: round, D: dome! yellow glow, K: glow}
  sketch: |
    RRRR..
    RRRR..
    .PP...
    .PP...
    .PP...
    .PP...
    BBBBss

    DDDD..
    DDDD..
    .PP...
    .PP...
    .PP...
    .PP...
    BBBBss

    KKKKK.
    KKKKK.
    ..P...
    ..P...
    ..P...
    .BBBss

- id: bookshelf
  name: Bookshelf
  parts: {T: books, M: books}
  sketch: |
    abc...
    abc...
    TTTTTT
    U...DU
    U...DU
    MMMMMM

    ABC............
    ABC............
    ABC............
    TTTTTTTTTTTTTTT
    U..........deU.
    U..........deU.
    U..........deU.
    MMMMMMMMMMMMMMM

- id: piano
  name: Piano
  parts: {D: fall!, B: keys}
  sketch: |
    DDDD.....
    DDDD.....
    BBBBBB...
    BBBBBB...
    L....L.SS
    L....L.SS
    L....L.SS

    DDD...
    DDD...
    BBBBBB
    BBBBBB
    L....L
    L....L

    DDD...
    DDD...
    BBBBBB
    LLLLLL
    LLLLLL

- id: television
  name: Television
  parts: {K: screen}
  sketch: |
    KKKKKK
    KKKKKK
    KKKKKK
    KKKKKK
    .L..L.

    KKK.
    KKK.
    KKK.
    BBBB

- id: computer
  name: Computer
  use: false
  sketch: |
    TTTTTT...
    S....S...
    S....S...
    S....S...
    BBBBBB...
    ..NN.....
    .FFFF..cc

    TTTTTTTTTTTTTTT
    S.............S
    S.............S
    S.............S
    S.............S
    BBBBBBBBBBBBBBB
    .......M.......
    .......M.......
    ......GGG......

- id: table-and-chair
  name: Table and Chair
  use: false
  sketch: |
    B..........
    B....TTTTTT
    B.....M..M.
    SS....M..M.
    SS....M..M.

    B.......
    B....TTT
    B.....N.
    BSS...N.
    BSS...N.

- id: bath
  name: Bath
  parts: {H: dome, B: bubbles, T: shower}
  sketch: |
    TT....
    P.....
    P..hh.
    BBBBBB
    BBBBBB
    L....L

    TTT............
    .P.............
    .P.............
    .P.............
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    BBBBBBBBBBBBBBB
    .LLL.......LLL.

- id: four-poster-bed
  name: Four-poster Bed
  use: false
  parts: {Q: dome}
  sketch: |
    TTTTTT
    P....P
    P....P
    PQQ..P
    MMMMMM
    L....L
