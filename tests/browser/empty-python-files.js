// Gives a page that starts no Python of its own empty files, in place of 5 MB to unpack and compile.
{
  const download = fetch;
  globalThis.fetch = async (address, options) => {
    if (/\/python\/.*\.wasm$/.test(address)) return new Response("\0asm\x01\0\0\0");
    if (/\/python\/.*\.bin$/.test(address)) {
      return new Response(new Blob().stream().pipeThrough(new CompressionStream("gzip")));
    }
    return download(address, options);
  };
}
