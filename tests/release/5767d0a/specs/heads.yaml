# heads.yaml
deckgen: 1
heads_up:
  players: [2, 3]
  tops: [{id: a, colour: "#ffcf33"}, {id: b, colour: "#1f6fd0"}]
  bottoms: [{id: x, colour: "#f58220"}, {id: y, colour: "#46b555"}]
  sets: [{id: Ann, colour: "#e03a2f"}, {id: Bo, colour: "#8a4fc4"}, {id: Cy, colour: "#2f9e4f"}]
