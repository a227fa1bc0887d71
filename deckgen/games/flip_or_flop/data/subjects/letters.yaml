# Subjects for `generate`: letters and digits. docs/generating.md explains the notation.

- id: letter-a
  name: Letter A
  mirror: false
  use: false
  sketch: |
    .TTTT.
    .U..U.
    .U..U.
    MMMMMM
    L....L
    L....L
    L....L

    .TTTT.
    .TTTT.
    CCCCCC
    UU..UU
    UU..UU
    MMMMMM
    LL..LL
    LL..LL

    TTTTT
    U...U
    U...U
    MMMMM
    L...L
    L...L

- id: letter-b
  name: Letter B
  mirror: false
  use: false
  sketch: |
    TTTT.
    U..U.
    U..U.
    MMMMM
    L...L
    L...L
    BBBBB

- id: letter-c
  name: Letter C
  mirror: false
  use: false
  sketch: |
    TTTT
    SS..
    SS..
    SS..
    SS..
    BBBB

    TTTTT
    TTTTT
    SSS..
    SSS..
    SSS..
    SSS..
    BBBBB
    BBBBB

- id: letter-f
  name: Letter F
  use: false
  mirror: false
  sketch: |
    TTTT
    UU..
    UU..
    MMMM
    LL..
    LL..
    LL..

- id: letter-h
  name: Letter H
  mirror: false
  use: false
  sketch: |
    UU..UU
    UU..UU
    UU..UU
    MMMMMM
    LL..LL
    LL..LL
    LL..LL

    U...U
    U...U
    U...U
    MMMMM
    L...L
    L...L
    L...L

- id: letter-i
  name: Letter I
  mirror: false
  use: false
  sketch: |
    TTTTTT
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    BBBBBB

    TTT
    .S.
    .S.
    .S.
    .S.
    BBB

- id: letter-j
  name: Letter J
  use: false
  mirror: false
  sketch: |
    ...tttt
    ....SS.
    ....SS.
    ....SS.
    HH..SS.
    HH..SS.
    BBBBBB.

    ....S
    ....S
    ....S
    ....S
    H...S
    H...S
    BBBBB

    ...S
    ...S
    ...S
    H..S
    H..S
    HBBS

- id: letter-l
  name: Letter L
  like: lighthouse
  mirror: false
  sketch: |
    SS....
    SS....
    SS....
    SS....
    SS....
    SS....
    FFFFFF
    FFFFFF

    S....
    S....
    S....
    S....
    S....
    S....
    FFFFF

    S...
    S...
    S...
    S...
    S...
    SFFF

- id: letter-m
  name: Letter M
  mirror: false
  use: false
  sketch: |
    TTTTTTT
    L..M..L
    L..M..L
    L..M..L
    L..M..L

- id: letter-o
  name: Letter O
  mirror: false
  use: false
  parts: {A: arch!, U: cup!}
  sketch: |
    TTTTT
    S...S
    S...S
    S...S
    S...S
    S...S
    BBBBB

    AAAAAA
    AAAAAA
    S....S
    S....S
    S....S
    UUUUUU
    UUUUUU

    TTT
    S.S
    S.S
    S.S
    BBB

- id: letter-p
  name: Letter P
  use: false
  mirror: false
  sketch: |
    TTTT
    U..U
    U..U
    MMMM
    SS..
    SS..
    SS..

    TTT
    U.U
    U.U
    MMM
    MMM
    .S.
    .S.
    .S.

- id: letter-r
  name: Letter R
  mirror: false
  use: false
  parts: {K: fall}
  sketch: |
    TTTTT.
    U...U.
    U...U.
    MMMMM.
    L..JKK
    L..JKK
    L..JKK

- id: letter-t
  name: Letter T
  mirror: false
  use: false
  sketch: |
    TTTTTT
    TTTTTT
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    ..SS..

    TTTTT
    ..S..
    ..S..
    ..S..
    ..S..
    ..S..

- id: letter-u
  name: Letter U
  mirror: false
  use: false
  sketch: |
    SS..SS
    SS..SS
    SS..SS
    SS..SS
    SS..SS
    BBBBBB

    S...S
    S...S
    S...S
    S...S
    S...S
    BBBBB

    S...R
    S...R
    S...R
    S...R
    S...R
    SBBBR

- id: letter-w
  name: Letter W
  mirror: false
  use: false
  sketch: |
    S.....S
    S.....S
    S..M..S
    S..M..S
    BBBBBBB

    S.......R
    S.......R
    S...M...R
    S...M...R
    S...M...R
    SBBBMCCCR

- id: letter-y
  name: Letter Y
  mirror: false
  use: false
  sketch: |
    UU..UU
    UU..UU
    UU..UU
    MMMMMM
    ..SS..
    ..SS..
    ..SS..
    ..SS..

    U...U
    U...U
    U...U
    MMMMM
    ..S..
    ..S..
    ..S..

    U.U
    U.U
    U.U
    MMM
    .S.
    .S.
    .S.

- id: small-b
  name: Small b
  mirror: false
  use: false
  sketch: |
    S....
    S....
    S....
    S....
    MMMMM
    L...L
    L...L
    L...L
    BBBBB

    S..
    S..
    S..
    S..
    MMM
    L.L
    L.L
    L.L
    BBB

- id: small-h
  name: Small h
  mirror: false
  use: false
  sketch: |
    S....
    S....
    S....
    S....
    MMMMM
    L...L
    L...L
    L...L
    L...L

    S..
    S..
    S..
    S..
    S..
    MMM
    L.L
    L.L
    L.L

- id: number-1
  name: Number 1
  mirror: false
  use: false
  parts: {T: rise}
  sketch: |
    .TTT..
    .TTT..
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    ..SS..
    BBBBBB

    TT.
    .S.
    .S.
    .S.
    .S.
    .S.
    BBB

- id: number-4
  name: Number 4
  use: false
  mirror: false
  sketch: |
    A.....
    A..U..
    A..U..
    A..U..
    MMMMMM
    ..SS..
    ..SS..
    ..SS..

    A..
    A.U
    A.U
    A.U
    MMM
    .S.
    .S.
    .S.

- id: number-6
  name: Number 6
  mirror: false
  use: false
  sketch: |
    TTTT..
    SS....
    SS....
    MMMMMM
    L....L
    L....L
    BBBBBB

    TT.
    S..
    S..
    S..
    MMM
    L.L
    L.L
    L.L
    BBB

- id: number-8
  name: Number 8
  mirror: false
  use: false
  sketch: |
    TTTTT
    U...U
    U...U
    MMMMM
    L...L
    L...L
    BBBBB

    TTT
    U.U
    U.U
    U.U
    MMM
    L.L
    L.L
    L.L
    BBB

- id: number-9
  name: Number 9
  mirror: false
  use: false
  sketch: |
    TTTTT
    U...U
    U...U
    MMMMM
    ..SS.
    ..SS.
    BBBB.

    TTT
    U.U
    U.U
    U.U
    MMM
    .S.
    .S.
    .S.
    BB.

- id: number-10
  name: Number 10
  mirror: false
  use: false
  sketch: |
    A..TTTT
    A..S..S
    A..S..S
    A..S..S
    A..BBBB

    A..TTT
    A..S.S
    A..S.S
    A..S.S
    A..BBB

- id: small-d
  name: Small d
  mirror: false
  use: false
  sketch: |
    ....S
    ....S
    ....S
    ....S
    MMMMM
    L...L
    L...L
    L...L
    BBBBB

    ..S
    ..S
    ..S
    ..S
    MMM
    L.L
    L.L
    L.L
    BBB
