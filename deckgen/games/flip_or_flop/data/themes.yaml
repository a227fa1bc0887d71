colour:
  palette:
    night: "#1d2b53"      # backs, cover and box
    sky: "#eef7fc"        # behind towers
    ground: "#f3e4c4"
    ground_meadow: "#dcebb8"    # under a tower in that setting, unless the spec gives `ground`
    ground_pond: "#c6e5ea"
    ground_sea: "#bfe0f3"
    ground_street: "#dcdee4"
    ground_snow: "#f4f8fd"
    ground_night: "#d0d3ea"
    muddle: "#5b7f1b"
    level_1: "#0f8a80"    # levels take these in turn
    level_2: "#d9640d"
    level_3: "#7547b0"
    level_4: "#c2245f"
    level_5: "#8a5a2b"
    level_6: "#5a6578"
low-ink:
  palette: {sky: "#ffffff", ground: "#ffffff"}
