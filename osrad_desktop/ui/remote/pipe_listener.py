"""Answers one line from each caller at a named pipe, on Windows, where Python has no Unix sockets.

Other systems do without QtNetwork, which on Linux needs Kerberos's libraries.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from osrad_desktop.play.remote import LONGEST, MOST_CALLERS


class PipeListener(QObject):
    def __init__(self, parent: QObject, address: str, answer: Callable[[bytes], bytes]) -> None:
        super().__init__(parent)
        self._answer = answer
        self._callers: list[QLocalSocket] = []
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._let_in)
        if not self._server.listen(address):
            raise OSError(self._server.errorString())

    def close(self) -> None:
        self._server.close()
        while self._callers:
            self._hang_up(self._callers[0])

    def _let_in(self) -> None:
        caller = self._server.nextPendingConnection()
        if len(self._callers) >= MOST_CALLERS:
            self._hang_up(self._callers[0])
        self._callers.append(caller)
        caller.setReadBufferSize(LONGEST)
        caller.readyRead.connect(lambda: self._hear(caller))
        caller.disconnected.connect(lambda: self._hang_up(caller))
        self._hear(caller)

    def _hear(self, caller: QLocalSocket) -> None:
        if caller.canReadLine():
            caller.write(self._answer(bytes(caller.readLine().data())))
            caller.disconnectFromServer()
        elif caller.bytesAvailable() >= LONGEST:
            self._hang_up(caller)

    def _hang_up(self, caller: QLocalSocket) -> None:
        if caller in self._callers:
            self._callers.remove(caller)
            caller.abort()
            caller.deleteLater()
