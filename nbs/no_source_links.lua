-- nbdev links each definition to a hosted repository. With no git_url set, that link leads nowhere.
function Para(paragraph)
  local first = paragraph.content[1]
  if first and first.t == "Link" and first.target:match("^/blob/") then
    return {}
  end
end
