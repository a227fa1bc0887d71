# french.yaml
extends: shipped
heads_up: null
theme:
  palette: {night: "#3b1d53"}
wording:
  level: Niveau {number}
  mirror_badge: MIROIR
flip_or_flop:
  rounds: 6
  blueprints:
    - {id: 5-02, name: Canard}
  booklet:
    - id: rulings
      terms:
        - {id: falls, term: "Patatras !", text: Reconstruis ta tour.}
        - {id: both-call, remove: true}
