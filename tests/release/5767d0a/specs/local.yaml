# local.yaml
extends: shipped
vendors:
  corner-shop: {delivers: png, dpi: 600, bleed_mm: 2, note: Bring the files on a stick.}
