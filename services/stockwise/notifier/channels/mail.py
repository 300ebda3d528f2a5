"""Sends plain-text mail through the company's own server."""

import smtplib
import ssl
from collections.abc import Sequence
from email.message import EmailMessage
from email.utils import formatdate
from urllib.parse import unquote, urlsplit

_WORKBOOK = "vnd.openxmlformats-officedocument.spreadsheetml.sheet"
File = tuple[str, bytes]


def message(sender: str, to: str, subject: str, text: str, key: str, files: Sequence[File]) -> EmailMessage:
    mail = EmailMessage()
    # `=?` would open an encoded word, in which a name could hide any text.
    mail["From"], mail["To"], mail["Subject"] = sender, to, subject.replace("=?", "= ?")
    # The same for each attempt, so that a mailbox can drop a repeat.
    mail["Message-ID"] = f"<{key}@stockwise>"
    mail["Date"], mail["Auto-Submitted"] = formatdate(usegmt=True), "auto-generated"
    mail.set_content(text, cte="base64")
    for name, content in files:
        mail.add_attachment(content, filename=name, maintype="application", subtype=_WORKBOOK)
    return mail


def send(url: str, mail: EmailMessage, timeout_s: float, *, may_be_plain: bool) -> None:
    """Blocks. `may_be_plain`: the server is on this machine, so a login needs no TLS."""
    server, tls = urlsplit(url), ssl.create_default_context()
    host = server.hostname or ""
    if server.scheme == "smtps":
        connection: smtplib.SMTP = smtplib.SMTP_SSL(host, server.port or 465, timeout=timeout_s, context=tls)
    else:
        connection = smtplib.SMTP(host, server.port or 25, timeout=timeout_s)
    with connection:
        connection.ehlo()
        if server.scheme == "smtp" and not may_be_plain and (server.username or connection.has_extn("starttls")):
            connection.starttls(context=tls)
        if server.username:
            connection.login(unquote(server.username), unquote(server.password or ""))
        connection.send_message(mail)
