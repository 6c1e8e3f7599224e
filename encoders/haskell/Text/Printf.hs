-- Formatting as in C. A format that GHC rejects is refused, like one that is not modelled.
module Text.Printf (PrintfArg, PrintfType, printf) where

import Data.Char (intToDigit, isDigit, toUpper)
import Numeric (showEFloat, showFFloat, showIntAtBase)
import Prelude
import Satsy.Prim (Text, refuse, unpackText)
import Satsy.Sized (Sized, Width)

data Field = Field {flags :: String, width :: Int, precision :: Maybe Int, verb :: Char}

class PrintfArg a where
  render :: a -> Field -> String

class PrintfType r where
  -- The arguments come last first.
  collect :: String -> [Field -> String] -> r

-- Stands for the constraint that the items of a list are characters.
class Character a where
  toCharacter :: a -> Char
  fromCharacter :: Char -> a

instance Character Char where
  toCharacter = id
  fromCharacter = id

printf :: PrintfType r => String -> r
printf format = collect format []

instance Character a => PrintfType [a] where
  collect format = map fromCharacter . fill format . reverse

instance PrintfType (IO a) where
  collect _ _ = refuse "input or output"

instance (PrintfArg a, PrintfType r) => PrintfType (a -> r) where
  collect format earlier x = collect format (render x : earlier)

fill :: String -> [Field -> String] -> String
fill "" [] = ""
fill "" _ = error "printf: formatting string ended prematurely"
fill ('%' : '%' : format) arguments = '%' : fill format arguments
fill ('%' : _) [] = error "printf: argument list ended prematurely"
fill ('%' : format) (argument : others) = case readField format of
  (field, rest) -> argument field ++ fill rest others
fill (c : format) arguments = c : fill format arguments

readField :: String -> (Field, String)
readField format = case afterPrecision of
  c : rest -> (Field signs (count digits) places c, rest)
  [] -> unmodelled
  where
    (signs, afterFlags) = span (`elem` "-+ 0") format
    (digits, afterWidth) = span isDigit afterFlags
    (places, afterPrecision) = case afterWidth of
      '.' : text -> let (number, rest) = span isDigit text in (Just (count number), rest)
      text -> (Nothing, text)
    count = read . ('0' :)

unmodelled :: a
unmodelled = refuse "a printf format that is wrong or unusual"

padded :: Field -> String -> String -> String
padded field sign body
  | '-' `elem` flags field = sign ++ body ++ filler ' '
  | '0' `elem` flags field = sign ++ filler '0' ++ body
  | otherwise = filler ' ' ++ sign ++ body
  where
    filler = replicate (width field - length sign - length body)

signed :: Field -> String -> String
signed field ('-' : body) = padded field "-" body
signed field body = padded field (take 1 (filter (`elem` flags field) "+ ")) body

integer :: Integer -> Field -> String
integer n field = case (precision field, lookup (verb field) (zip "xXob" [16, 16, 8, 2])) of
  (Nothing, Nothing) | verb field `elem` "div" -> signed field (show n)
  (Nothing, Just base) | n >= 0 -> signed field (cased (showIntAtBase base intToDigit n ""))
  _ -> unmodelled
  where
    cased
      | verb field == 'X' = map toUpper
      | otherwise = id

fraction :: RealFloat a => a -> Field -> String
fraction x field = case verb field of
  'f' -> signed field (showFFloat (precision field) x "")
  'e' -> signed field (showEFloat (precision field) x "")
  _ -> unmodelled

instance PrintfArg Int where
  render = integer . toInteger

instance PrintfArg Integer where
  render = integer

instance Width width => PrintfArg (Sized width) where
  render = integer . toInteger

instance PrintfArg Double where
  render = fraction

instance PrintfArg Float where
  render = fraction

instance PrintfArg Char where
  render c field@Field {precision = Nothing, verb = 'c'} = padded field "" [c]
  render _ _ = unmodelled

instance Character a => PrintfArg [a] where
  render text field
    | verb field == 's' = padded field "" (maybe id take (precision field) (map toCharacter text))
    | otherwise = unmodelled

instance PrintfArg Text where
  render = render . unpackText
