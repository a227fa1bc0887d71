# Each theme lists how it differs from the first. A game adds palette roles of its own.
colour:
  palette:
    ink: "#000000"
    paper: "#ffffff"
    gold: "#ffc72c"
    skin: "#f9cfa4"
    blush: "#f28f86"
    alert: "#dc2f2f"
low-ink:
  furniture: {solid: false}
