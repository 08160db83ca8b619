"""Recorded sounds to sequence with: single notes and drums of the FluidR3 sound font (MIT), the
one-shots of Sonic Pi (CC0), and speech from eSpeak NG. Each is found by its role."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from signals import RATE, Wave, faded, peaked

SOUND_FONT = "/usr/share/sounds/sf3/FluidR3Mono_GM.sf3"
CACHE = Path(__file__).resolve().parent.parent / "build/music/samples.npz"
SONIC_PI = Path("/usr/share/sonic-pi/samples")

# General MIDI's programs from 0, and the note at which each role is sampled.
PROGRAMS = {
    "bass": (40, [32, 33, 34, 35, 36, 37, 38, 39]),
    "keys": (60, [0, 1, 2, 4, 5, 6, 7, 11, 12, 16, 17, 18, 21, 45, 46, 55, 61, 62]),
    "guitar": (55, [24, 25, 26, 27, 28, 29, 30]),
    "pad": (60, [19, 48, 49, 50, 51, 52, 53, 88, 89, 90, 91, 92, 94, 95]),
    "lead": (69, [8, 9, 22, 29, 30, 40, 52, 53, 54, 56, 57, 65, 66, 71, 73, 80, 81, 84, 85, 87]),
}
KITS = {"live": [0, 8, 16, 32], "club": [24, 25]}
KIT_NOTES = {
    "kick": [35, 36],
    "snare": [38, 40],
    "hat": [42, 44],
    "open": [46, 51],
    "crash": [49, 57],
    "tom": [43, 47, 50],
}
PERCUSSION_NOTES = [37, 39, 53, 54, 56, 60, 61, 62, 63, 64, 65, 67, 69, 70, 75, 76, 82]
ONE_SHOTS = {
    "club kick": ["bd_*", "elec_*kick*"],
    "live kick": ["drum_bass*", "drum_heavy*"],
    "club snare": ["sn_*", "elec_*snare*", "perc_snap*"],
    "live snare": ["drum_snare*"],
    "live hat": ["drum_cymbal_closed*", "drum_cymbal_pedal*"],
    "live open": ["drum_cymbal_open*", "drum_cymbal_soft*"],
    "live crash": ["drum_splash*", "drum_cymbal_hard*"],
    "live tom": ["drum_tom*"],
    "percussion": ["tabla_[gknt]*1.*", "glitch_perc*", "elec_[bp]*", "elec_t*", "elec_wood*"],
    "effect": ["perc_impact*", "perc_sw*", "misc_cineboom*", "vinyl_[brs]*", "ambi_*woosh*"],
}
VOICES = ["en", "en-us+f2", "de+m3", "es+f4", "fr+m1", "it+f1", "nl+m7", "pt+f3", "sv+m4", "pl+f5"]
WORDS = """and now a very warm welcome to everybody who came down here tonight, because we have
something rather special for you. Please remember that the bar closes at two, the cloakroom is
upstairs on your left, and nobody may park behind the building. Is it loud enough? Thank you!"""
SLOT_SECONDS = 2

Samples = dict[str, list[Wave]]


def decode(path: Path) -> Wave:
    command = ["ffmpeg", "-nostdin", "-v", "error", "-i", str(path), "-ac", "1", "-ar", str(RATE)]
    raw = subprocess.run([*command, "-f", "f32le", "-"], check=True, capture_output=True).stdout
    return np.frombuffer(raw, np.float32)


def trimmed(wave: Wave, seconds: float) -> Wave:
    audible = np.flatnonzero(np.abs(peaked(wave)) > 0.01)
    return faded(peaked(wave)[audible[0] : audible[-1]][: int(seconds * RATE)], 0.01)


def play_sound_font(notes: list[tuple[int, int, int]], folder: Path) -> list[Wave]:
    """Each channel, program and note in a slot of its own."""
    import mido

    song = mido.MidiFile(ticks_per_beat=500)  # a tick is 1 ms
    track = song.add_track()
    for channel, program, note in notes:
        track.append(mido.Message("program_change", channel=channel, program=program))
        track.append(mido.Message("note_on", channel=channel, note=note, velocity=110))
        silence = mido.Message("control_change", channel=channel, control=120)
        track.extend([silence.copy(time=SLOT_SECONDS * 1000 - 100), silence.copy(time=100)])
    song.save(folder / "notes.mid")
    options = ["-qni", "-R0", "-C0", "-Ofloat", f"-r{RATE}", "-F", "notes.wav"]
    subprocess.run(["fluidsynth", *options, SOUND_FONT, "notes.mid"], check=True, cwd=folder)
    slots = decode(folder / "notes.wav")[: len(notes) * SLOT_SECONDS * RATE]
    return [trimmed(slot, SLOT_SECONDS - 0.15) for slot in slots.reshape(len(notes), -1)]


def speak(number: int, folder: Path) -> Wave:
    chance = np.random.default_rng(number)
    words = " ".join(chance.choice(WORDS.split(), 36))
    manner = ["-v", VOICES[number], f"-s{chance.integers(120, 200)}", f"-p{chance.integers(99)}"]
    subprocess.run(["espeak-ng", *manner, "-w", folder / "words.wav", words], check=True)
    return trimmed(decode(folder / "words.wav"), 12)


def record(folder: Path) -> Samples:
    wanted = [(role, (0, one, note)) for role, (note, many) in PROGRAMS.items() for one in many]
    wanted += [("percussion", (9, 0, note)) for note in PERCUSSION_NOTES]
    for kind, kits in KITS.items():
        for drum, notes in KIT_NOTES.items():
            wanted += [(f"{kind} {drum}", (9, kit, note)) for kit in kits for note in notes]
    samples: Samples = {"speech": [speak(number, folder) for number in range(len(VOICES))]}
    for (role, _), wave in zip(wanted, play_sound_font([note for _, note in wanted], folder)):
        samples.setdefault(role, []).append(wave)
    for role, patterns in ONE_SHOTS.items():
        for path in sorted(path for pattern in patterns for path in SONIC_PI.glob(pattern)):
            samples.setdefault(role, []).append(trimmed(decode(path), 1.5))
    return samples


@cache
def load() -> Samples:
    """Records them into CACHE the first time."""
    if not CACHE.exists():
        with tempfile.TemporaryDirectory() as folder:
            named = {
                f"{role}/{number}": (wave * 32767).astype(np.int16)
                for role, waves in record(Path(folder)).items()
                for number, wave in enumerate(waves)
            }
        CACHE.parent.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(CACHE, **named)
    samples: Samples = {}
    for name, wave in np.load(CACHE).items():
        samples.setdefault(name.split("/")[0], []).append(wave.astype(np.float32) / 32767)
    return samples
