-- nbdev links each definition to a hosted repository. With no git_url set, that link leads nowhere.
function Para(paragraph)
  local first = paragraph.content[1]
  if first and first.t == "Link" and first.target:match("^/blob/") then
    return {}
  end
end

-- MathML has no \tag, and would silently drop the papers' equation numbers.
function Math(formula)
  formula.text = formula.text:gsub("\\tag{(.-)}", function(label)
    return "\\qquad\\text{(" .. label:gsub("%-%-", "–") .. ")}"
  end)
  return formula
end

-- For any HTML output Quarto loads RequireJS and jQuery from another site. Ours are plain tables.
function Meta(meta)
  meta["header-includes"] = (meta["header-includes"] or pandoc.List()):filter(function(blocks)
    local needed = true
    pandoc.Div(blocks):walk({ RawBlock = function(raw) needed = needed and not raw.text:find("requirejs") end })
    return needed
  end)
  return meta
end

-- README.md lies one folder above the notebooks that it links to.
function Link(link)
  if not quarto.doc.is_format("html:js") and link.target:match("^[%w_/]+%.ipynb") then
    link.target = "nbs/" .. link.target
  end
  return link
end
