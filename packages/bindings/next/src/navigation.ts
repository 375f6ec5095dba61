const REDIRECT = /^NEXT_REDIRECT;\w+;(?<location>.*);(?<status>\d{3});$/s
const ACCESS_ERROR = /^NEXT_HTTP_ERROR_FALLBACK;(?<status>\d{3})$/
const SEE_OTHER = 303

/**
 * The response that Next.js makes of what `redirect()`, `notFound()` and their like throw. It makes it only after
 * the route has returned, which is too late to store it. Any other error is thrown on.
 */
export function responseOfNavigation(error: unknown, request: Request): Response {
  const digest = String((error as { digest?: unknown } | null | undefined)?.digest)
  const { status, location } = (REDIRECT.exec(digest) ?? ACCESS_ERROR.exec(digest))?.groups ?? {}
  if (!status) throw error
  if (location === undefined) return new Response(null, { status: Number(status) })
  return new Response(null, {
    status: mayBeAction(request) ? SEE_OTHER : Number(status),
    headers: { location },
  })
}

/** Next.js takes any form post for a possible Server Action, and redirects it with 303 whatever was asked for. */
function mayBeAction({ method, headers }: Request): boolean {
  const type = headers.get('content-type') ?? ''
  const isForm = type === 'application/x-www-form-urlencoded' || type.startsWith('multipart/form-data')
  return method === 'POST' && (isForm || headers.has('next-action'))
}
