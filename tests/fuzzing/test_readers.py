"""A small seeded version of the fuzzing, which needs no fuzzer."""

import json
import random

import pytest

from tests.fuzzing.network_readers import conversations, host_conversation
from tests.fuzzing.readers import READERS, message_reader, sample_messages

TRIES = {
    "save-contents": 80,
    "variant-rows": 25,
    "variant-bytes": 100,
    "map-text": 30,
    "geojson-contents": 10,
    "host-conversation": 15,
    "seat-conversation": 15,
}


def mutated(sample, chance, longest):
    data = bytearray(sample)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(data) + 1)
        data[at : at + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
    return bytes(data[:longest])


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_input_is_refused_in_words_or_can_be_used(name):
    reader, chance, faults = READERS[name], random.Random(1), {}
    samples = reader.samples()
    for _ in range(TRIES.get(name, 300)):
        data = mutated(chance.choice(samples), chance, reader.longest)
        try:
            reader.read(data)
        except Exception as error:
            faults[data.hex()] = error
    assert faults == {}


def test_the_sample_messages_can_be_read_until_they_are_damaged():
    assert all(message_reader(welcome).read(text) is not None for welcome, text in sample_messages())


def test_the_sample_conversations_are_accepted_until_they_are_damaged():
    assert all(host_conversation(bytes([number, 0, 1, 1])) == 1 for number in range(len(conversations())))


def test_a_message_that_is_nested_too_deeply_is_refused():
    welcome, _ = sample_messages()[0]
    with pytest.raises(ValueError, match="too deeply"):
        message_reader(welcome).read(b'{"a":' + b"[" * 100_000)


@pytest.mark.parametrize("damage", [{"seat": 4}, {"seat": -1}, {"seat": None, "setup": {"seats": []}}])
def test_a_welcome_whose_players_do_not_fit_is_refused(damage):
    welcome, _ = sample_messages()[0]
    with pytest.raises(ValueError, match="players"):
        message_reader(welcome).read(json.dumps(json.loads(welcome) | damage))
