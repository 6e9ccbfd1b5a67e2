// Starts an example that needs the GL renderer. Left to itself, a game takes the CPU renderer where WebGL is
// emulated, and that one leaves shaders out.
const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
const gl = document.createElement("canvas").getContext("webgl2");
gl?.getExtension("WEBGL_lose_context")?.loseContext();
frame.src = `${frame.dataset.src}?renderer=${gl ? "gl" : "cpu"}`;
document.getElementById("no-webgl")?.toggleAttribute("hidden", gl !== null);
