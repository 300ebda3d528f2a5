will_forget: the request is to forget that "{{ typed }}" means {% for one in meanings %}{{ label(one) }}{{ comma if not loop.last }}{% endfor %}.
forgotten: '"{{ typed }}" no longer means {% for one in meanings %}{{ label(one) }}{{ comma if not loop.last }}{% endfor %}.'
not_taught: '"{{ typed }}" is not a word that was taught. A name that comes from the data is changed there.'
