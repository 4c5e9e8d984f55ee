from harness.ocr.glyph_cache import GlyphCache

A, B, C = (letter * 8 for letter in (b"a", b"b", b"c"))


def saved(file, data):
    cache = GlyphCache(file)
    cache.add(data)
    cache.save()
    return GlyphCache(file).data()


def test_runs_add_to_each_other_and_the_order_of_reading_is_not_kept(tmp_path):
    assert saved(tmp_path / "glyphs", C + A) == A + C
    assert saved(tmp_path / "glyphs", B + A) == A + B + C


def test_a_cut_file_loses_only_its_last_glyph(tmp_path):
    (tmp_path / "glyphs").write_bytes(A + B[:3])
    assert saved(tmp_path / "glyphs", C) == A + C


def test_a_full_cache_begins_again(tmp_path, monkeypatch):
    monkeypatch.setattr("harness.ocr.glyph_cache.MOST_DIGESTS", 4)
    saved(tmp_path / "glyphs", A + B)
    assert saved(tmp_path / "glyphs", C) == C


def test_a_cache_that_cannot_be_written_is_no_error(tmp_path):
    (tmp_path / "file").touch()
    assert saved(tmp_path / "file" / "glyphs", A) == b""
