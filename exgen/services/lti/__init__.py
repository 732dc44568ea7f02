"""LTI 1.3: a served exam as a tool in an LMS. pylti1p3 speaks the protocol.

| Module | Job |
|---|---|
| `calls` | requests to an LMS: registration, keys, members, scores |
| `launches` | from a login to a launch that can be trusted |
| `tool` | one exam: its key, and the LMSs and courses that it lets in |
| `seating` | which student a member of a course is |
| `outbox` | final marks, on their way to the LMS |

Several exams may be served at one address. They share its endpoints, so an LMS registers once, but
each has a key of its own and decides for itself whom it trusts.
"""
