// Each page works without this, by one more click.

const onward = document.querySelector("[data-onward]");
if (onward && window.top === window) location.replace(onward.href);

document.querySelector("form[data-reply]")?.submit();

// The LMS closes its registration dialog when it is told this. The message holds no secret.
if (document.querySelector("[data-registered]")) {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
}
