cut: The first {{ shown|n }} of {{ total|n }} rows. [Export them all]({{ link }}).
approve: A chat cannot approve this. [Decide on the Stockwise page]({{ link }}), or run `stockwise approve {{ id }}`.
