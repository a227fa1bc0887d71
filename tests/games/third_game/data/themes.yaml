colour:
  palette: {berry: "#9c1f5a"}
