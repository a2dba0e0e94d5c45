# Read by pnpm alone. No dependency needs its install script, so pnpm may skip them all without asking.
strictDepBuilds: false
