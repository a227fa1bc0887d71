snap:
  extends: front
  body: {inset: 6, as: picture}
