"""Sets TCP_NODELAY on every socket of the portal and the server: telnet, and both ends of the link between them."""

from twisted.internet.tcp import Connection


def start_plugin_services(_service) -> None:
    start_reading = Connection.startReading

    def start_without_delay(connection: Connection) -> None:
        connection.setTcpNoDelay(True)
        start_reading(connection)

    Connection.startReading = start_without_delay
