-- | The parts of e-mail addresses, web addresses and file names.
module Addresses
  ( emailAlias, emailDomain, maskEmail, urlScheme, urlHost, queryParameters, fileName, fileExtension
  , withoutExtension, parentFolder
  ) where

import Data.List (dropWhileEnd)

-- | Gives the part of an e-mail address before the at sign.
emailAlias :: String -> String
emailAlias = takeWhile (/= '@')

-- | Gives the domain of an e-mail address.
emailDomain :: String -> String
emailDomain = after '@'

-- | Hides all but the first character of an e-mail address's alias behind stars.
maskEmail :: String -> String
maskEmail address = take 1 alias ++ ('*' <$ drop 1 alias) ++ rest
  where
    (alias, rest) = break (== '@') address

-- | Gives the scheme of a web address, such as https, if it has one.
urlScheme :: String -> Maybe String
urlScheme url = case break (== ':') url of
  (scheme, ':' : '/' : '/' : _) -> Just scheme
  _ -> Nothing

-- | Gives the host name of a web address, if it has a scheme.
urlHost :: String -> Maybe String
urlHost url = takeWhile (/= ':') (afterLast '@' authority) <$ urlScheme url
  where
    authority = takeWhile (`notElem` "/?#") (drop 2 (after ':' url))

-- | Lists the names and values in a web address's query.
queryParameters :: String -> [(String, String)]
queryParameters = pairs . takeWhile (/= '#') . after '?'
  where
    pairs "" = []
    pairs query =
      let pair = takeWhile (/= '&') query
       in (takeWhile (/= '=') pair, after '=' pair) : pairs (after '&' query)

-- | Gives the last part of a path.
fileName :: String -> String
fileName = afterLast '/'

-- | Gives the extension of a file's name, without the dot, or an empty string.
fileExtension :: String -> String
fileExtension path
  | '.' `elem` drop 1 (fileName path) = afterLast '.' path
  | otherwise = ""

-- | Removes the extension from a file's name.
withoutExtension :: String -> String
withoutExtension path
  | null (fileExtension path) = path
  | otherwise = init (dropWhileEnd (/= '.') path)

-- | Gives the folder that holds a path.
parentFolder :: String -> String
parentFolder path = case dropWhileEnd (/= '/') path of
  "" -> "."
  "/" -> "/"
  folder -> init folder

after, afterLast :: Char -> String -> String
after mark = drop 1 . dropWhile (/= mark)
afterLast mark = reverse . takeWhile (/= mark) . reverse
