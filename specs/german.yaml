# Both shipped games in German: deckgen build specs/german.yaml --language de
# The German is model-translated. No German speaker has checked it, nor anyone the wording of its safety warning.
extends: shipped
translations: german.csv
