snap:
  extends: front
  cuts:
    body: {inset: [6], name: picture}
  layers:
    - {picture: "{picture}", box: picture}
