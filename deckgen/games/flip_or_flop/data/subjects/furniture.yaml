# Subjects for `generate`: furniture. docs/generating.md explains the notation.

- id: chair
  name: Chair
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
  parts: {v: round, B: dome!}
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
  parts: {P: dome}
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

- id: bunk-beds
  name: Bunk Beds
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

- id: desk-lamp
  name: Desk Lamp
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
  parts: {R: roof! yellow, P: round, D: dome! yellow}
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

- id: bookshelf
  name: Bookshelf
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
  parts: {D: fall!}
  sketch: |
    DDDD.....
    DDDD.....
    BBBBBB...
    BBBBBB...
    L....L.SS
    L....L.SS
    L....L.SS

- id: television
  name: Television
  parts: {A: fall!, B: rise!}
  sketch: |
    .AABB.
    .AABB.
    TTTTTT
    S....S
    S....S
    S....S
    CCCCCC
    .l..l.

    ..z...
    TTTTTT
    S...UU
    S...UU
    S...UU
    CCCCCC
    .L..L.

- id: computer
  name: Computer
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
  parts: {h: dome}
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
  parts: {Q: dome}
  sketch: |
    TTTTTT
    P....P
    P....P
    PQQ..P
    MMMMMM
    L....L
