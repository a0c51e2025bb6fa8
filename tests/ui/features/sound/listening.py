from hotw_qt.ui.features.sound.channel import Channel


def listen(monkeypatch):
    """A list that gains the name of each recording as it starts."""
    heard, play = [], Channel.play

    def note(channel, path):
        heard.append(path.stem)
        return play(channel, path)

    monkeypatch.setattr(Channel, "play", note)
    return heard


def effects_in(heard):
    return [name for name in heard if not name.startswith("theme")]
