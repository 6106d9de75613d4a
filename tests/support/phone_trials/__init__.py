"""Whole seeded games on phones, with no sockets: nothing may leak, and nothing be lost."""
