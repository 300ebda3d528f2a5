stranger: |
  I answer only people who have linked their account. Sign in to the Stockwise page, choose Chat apps in the menu under your name,
  and send me the line that it shows.
linked: You are linked as {{ user }}. Ask me about the warehouse, or send “unlink” to end this.
unlinked: This chat is no longer linked.
wrong_code: That code is wrong, used or expired. Get a new one on the Stockwise page.
code_in_group: Others can read a group, so a code that is sent there links nobody and stops working. Get a new one, and send it to me here.
from_group: "You asked in a group: {{ text }}"
choose: Reply with a number, or in your own words.
on_the_page: "On the page: {{ link }}"
approve: "A chat cannot approve or reject this. Decide on the page: {{ link }}"
only_text: Write me a question. I cannot read pictures or files.
too_long: A question can have up to {{ most | n }} characters.
too_often: That is too many in a minute. Try again in {{ wait_s }} s.
unavailable: Stockwise cannot answer right now. Try again shortly.
