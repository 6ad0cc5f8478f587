"""The synthesiser behind `make_sound.py`. The game plays only the files that it makes."""
