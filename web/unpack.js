// Reading what scripts/assemble-web has packed into the page.

function decodeBase64(encoded) {
  const text = atob(encoded);
  // `Uint8Array.from` with a function takes many times as long.
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function unpack(id) {
  // A blob would be read in turns with the rest of the page, and delay the first frame.
  const packed = new Response(decodeBase64(document.getElementById(id).textContent));
  return new Response(packed.body.pipeThrough(new DecompressionStream("gzip")));
}
