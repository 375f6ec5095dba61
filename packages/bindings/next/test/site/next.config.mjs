export default {
  basePath: '/shop',
  rewrites: async () => [
    { source: '/old/:path*', destination: '/:path*' },
    // The parser of Next.js refuses a compressed body before any route is called.
    {
      source: '/api/suite/parsed/:path*',
      has: [{ type: 'header', key: 'content-encoding' }],
      destination: '/api/suite/raw/:path*',
    },
  ],
  // The minifier of Next.js 15 turns the text `\\ud800` in a conformance case into the character itself.
  experimental: { cpus: 1, serverMinification: false },
}
