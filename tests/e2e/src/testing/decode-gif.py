"""Prints a GIF's size, looping and delays as a line of JSON, and then the RGB bytes of some frames.

Usage: decode-gif.py FILE [FRAME...]. Pillow composes each frame over those before it, as a viewer does.
"""

import json
import sys

from PIL import Image, ImageSequence

wanted = {int(index) for index in sys.argv[2:]}
with Image.open(sys.argv[1], formats=["GIF"]) as gif:
    facts = {"width": gif.width, "height": gif.height, "loop": gif.info.get("loop"), "delaysMs": []}
    pictures = []
    for index, frame in enumerate(ImageSequence.Iterator(gif)):
        frame.load()
        facts["delaysMs"].append(frame.info["duration"])
        if index in wanted:
            pictures.append(frame.convert("RGB").tobytes())

sys.stdout.buffer.write(json.dumps(facts).encode() + b"\n" + b"".join(pictures))
