"""Synthesise `assets/sounds`. The result is the same each time."""

import math
import wave
from array import array
from pathlib import Path
from random import Random

RATE = 22050
FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
Samples = list[float]


def envelope(at: float, seconds: float) -> float:
    """A short attack and a decay to exactly nothing, so that neither end clicks."""
    return min(at / 0.004, 1) * math.pow(1 - at / seconds, 2.5)


def tone(pitch: float, seconds: float, level: float, glide: float = 1) -> Samples:
    samples, phase = [], 0.0
    for number in range(int(seconds * RATE)):
        at = number / RATE
        phase += math.tau * pitch * glide ** (at / seconds) / RATE
        samples.append(level * envelope(at, seconds) * (math.sin(phase) + 0.25 * math.sin(2 * phase)))
    return samples


def noise(seconds: float, level: float, brightness: float) -> Samples:
    random, samples, value = Random(1), [], 0.0
    for number in range(int(seconds * RATE)):
        value += brightness * (random.uniform(-1, 1) - value)
        samples.append(level * envelope(number / RATE, seconds) * value)
    return samples


def mew(pitch: float, seconds: float, level: float) -> Samples:
    """It starts as a purr. The pitch and the mouth's resonance then rise and fall together, which makes the vowel."""
    samples, phase = [], 0.0
    for number in range(int(seconds * RATE)):
        at = number / RATE
        share = at / seconds
        swell = math.sin(math.pi * share)
        phase += math.tau * pitch * (1 + 0.5 * swell - 0.15 * share) / RATE
        voice = sum(math.sin(n * phase) / (1 + (n - 1 - 2.2 * swell) ** 2) for n in range(1, 7))
        purr = 1 - max(1 - share / 0.45, 0) * math.sin(math.pi * 32 * at) ** 2
        samples.append(level * min(2 * swell, 1) * purr * voice)
    return samples


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Add sounds, each from its own start in seconds."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, samples in parts)
    for start, samples in parts:
        for number, sample in enumerate(samples, int(start * RATE)):
            mixed[number] += sample
    return mixed


def melody(pitches: list[float], gap: float, seconds: float, level: float) -> Samples:
    return mix(*((number * gap, tone(pitch, seconds, level)) for number, pitch in enumerate(pitches)))


SOUNDS = {
    "click": tone(880, 0.05, 0.18, 1.2),
    "step": mix((0, noise(0.04, 0.22, 0.3)), (0, tone(240, 0.05, 0.1, 0.8))),
    "mud": mix((0, noise(0.14, 0.5, 0.08)), (0.02, tone(150, 0.14, 0.2, 2.2))),
    "push": mix((0, noise(0.15, 0.8, 0.07)), (0, tone(110, 0.13, 0.22, 0.85))),
    "bump": tone(130, 0.12, 0.35, 0.55),
    "undo": tone(520, 0.07, 0.14, 0.65),
    "goal": melody([784, 1175], 0.07, 0.28, 0.22),
    "hint": melody([988, 1319, 1568], 0.05, 0.2, 0.13),
    "lost": melody([311, 233], 0.14, 0.3, 0.26),
    "eat": mix(*((bite * 0.11, noise(0.07, 0.5, 0.6)) for bite in range(3))),
    "splash": mix(
        (0, tone(300, 0.1, 0.26, 0.4)),
        (0.02, noise(0.28, 0.3, 0.45)),
        *((start, tone(pitch, 0.07, 0.12, 1.9)) for start, pitch in ((0.08, 420), (0.16, 610), (0.23, 520))),
    ),
    "gate": mix(
        *((tooth * 0.03, tone(620 + 70 * tooth, 0.025, 0.09)) for tooth in range(3)),
        (0, noise(0.1, 0.25, 0.2)),
        (0.09, tone(165, 0.1, 0.2, 0.8)),
        (0.09, tone(1245, 0.11, 0.05)),
    ),
    "pounce": mew(440, 0.38, 0.13),
    "swap": mix((0, tone(587, 0.05, 0.13, 1.1)), (0.045, tone(880, 0.07, 0.13, 1.1))),
    "win": melody([523, 659, 784, 1047, 1319], 0.09, 0.6, 0.2),
    "star": mix((0, tone(1568, 0.35, 0.16)), (0.04, tone(2349, 0.4, 0.1)), (0, tone(196, 0.09, 0.2, 0.7))),
    "fanfare": mix(
        (0, melody([523, 523, 523, 659], 0.13, 0.22, 0.2)),
        (0.62, melody([587, 698], 0.15, 0.25, 0.2)),
        *((0.95, tone(pitch, 1.3, 0.13)) for pitch in (262, 523, 659, 784, 1047)),
    ),
}

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, sound in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", (int(32767 * sample) for sample in sound)).tobytes())
