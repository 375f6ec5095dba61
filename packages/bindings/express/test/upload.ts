/** A multipart request with a field and a file. Each call draws a new boundary. */
export async function upload({ file = 'one', name = 'invoice.pdf', note = 'fragile', hasFile = true } = {}) {
  const form = new FormData()
  form.set('note', note)
  if (hasFile) form.set('invoice', new Blob([file], { type: 'application/pdf' }), name)
  const encoded = new Response(form)
  const headers = { 'content-type': encoded.headers.get('content-type') }
  return { headers, body: Buffer.from(await encoded.arrayBuffer()) }
}
