import hashlib
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from multisense_wsd import InputError, read_corpus
from multisense_wsd.corpus import downloads


@pytest.fixture
def data(tmp_path, write, monkeypatch):
    """An empty data folder, and a server on loopback that publishes one good file and one altered one."""
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    write("good", "hatt"), write("altered", "keps")
    checksum, address = hashlib.sha256(b"hatt").hexdigest(), f"http://127.0.0.1:{server.server_port}"
    listed = {f"set/{name}": (checksum, f"{address}/{name}") for name in ("good", "altered", "missing")}
    monkeypatch.setattr(downloads, "sources", lambda: listed)
    monkeypatch.setenv("MULTISENSE_WSD_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield tmp_path / "data"
    server.shutdown()
    server.server_close()


def test_a_missing_file_is_downloaded_once(data):
    assert downloads.fetch("set/good").read_text() == "hatt"
    (data.parent / "good").unlink()
    assert downloads.fetch("set/good") == data / "set/good"


@pytest.mark.parametrize(("name", "cause"), [("altered", "checksum is wrong"), ("missing", "HTTPError")])
def test_a_failed_download_leaves_nothing(data, name, cause):
    with pytest.raises(InputError, match=cause):
        downloads.fetch(f"set/{name}")
    assert not list(data.glob("set/*"))


def test_a_changed_file_is_reported_and_kept(data):
    downloads.fetch("set/good").write_text("mine")
    with pytest.raises(InputError, match="differs from the published file"):
        downloads.fetch("set/good")
    assert (data / "set/good").read_text() == "mine"


def test_libreoffice_help_is_paired_by_file_and_id(data):
    with pytest.raises(InputError, match="apt-get download"):
        read_corpus("libreoffice-help")
    for language, text in {
        "en-US": "Insert a table",
        "sv": "Infoga en tabell",
        "fr": "Insérer un tableau",
        "es": "Insertar una tabla",
    }.items():
        page = data / "libreoffice-help/usr/share/libreoffice/help" / language / "text/swriter/a.html"
        page.parent.mkdir(parents=True)
        page.write_text(
            f'<p>LibreOffice 7.4 Help</p><h1 id="hd_id1">{text}</h1><p id="par_id2">Left in English</p>', "utf-8"
        )
    corpus = read_corpus("libreoffice-help")
    assert corpus.texts["fr"] == ["Insérer un tableau"] and corpus.sites == ["swriter"]
    assert corpus.version.startswith("7.4, sha256 ")
