"""The pages of LTI. Their rules are in `services/lti`.

| Module | Job |
|---|---|
| `routes` | `/lti/`: what an LMS calls, and where a launch lands |
| `page` | the teacher's page: registering, courses, who is who, and the marks that were sent |
"""
