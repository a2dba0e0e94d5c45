// The commit protocol, as the facades use it.
export { Committer, committerPort, PortCommitter } from './committer-port.js';
export { fileCommit } from './file-commit.js';
