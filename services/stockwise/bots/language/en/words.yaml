link: [link]
unlink: [unlink]
decide: ["y", "yes", ok, approve, approved, confirm, "n", "no", reject]
