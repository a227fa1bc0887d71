colour:
  palette: &palette
    ink: "#000000"
    paper: "#ffffff"
    night: "#1d2b53"      # Flip or Flop: backs, cover and box
    lagoon: "#0b6e75"     # Heads Up!: backs, cover and box
    gold: "#ffc72c"
    sky: "#eef7fc"        # behind towers
    ground: "#f3e4c4"
    skin: "#f9cfa4"
    blush: "#f28f86"
    alert: "#dc2f2f"
    muddle: "#5b7f1b"
    level_1: "#0f8a80"    # levels take these in turn
    level_2: "#d9640d"
    level_3: "#7547b0"
    level_4: "#c2245f"
    level_5: "#8a5a2b"
    level_6: "#5a6578"
  furniture: {solid: true, grid: true, block_list: true, ids: true, corner_mm: 3}
low-ink:
  palette: {<<: *palette, sky: "#ffffff", ground: "#ffffff"}
  furniture: {solid: false, grid: true, block_list: true, ids: true, corner_mm: 3}
