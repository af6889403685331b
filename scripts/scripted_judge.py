"""An OpenAI-compatible server on loopback whose answers come from a function. Not part of the package."""

import json
import os
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

KEY, PASSWORD = "sk-made-up-key", "made-up-password"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        fields = list(request["response_format"]["json_schema"]["schema"]["properties"])
        reply = self.server.script(json.loads(request["messages"][-1]["content"]), fields)
        status, body = 200, reply
        if isinstance(reply, int):  # real servers quote the key that they refuse
            status, body = reply, json.dumps({"error": {"message": f"Not with {KEY} or {PASSWORD}"}}).encode()
        elif not isinstance(reply, bytes):
            content = json.dumps(reply) if isinstance(reply, dict) else reply
            message = {"role": "assistant", "content": content, "refusal": None if content else "I cannot."}
            body = json.dumps(
                {"choices": [{"index": 0, "finish_reason": "stop", "message": message}]}
            ).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Retry-After-Ms", "1")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def judge_server(script):
    """Serve `script(message, fields)`, with the environment pointing at it. `requests` lists what came.

    The script returns an answer as a dict, raw content as text, None for a refusal, a status to fail with,
    or the bytes of a whole body.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.script, server.requests = script, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://me:{PASSWORD}@127.0.0.1:{server.server_port}/v1"
        try:
            with patch.dict(os.environ, OPENAI_BASE_URL=address, OPENAI_API_KEY=KEY, no_proxy="127.0.0.1"):
                yield server
        finally:
            server.shutdown()
