-- | Reads what 'show' wrote as a plain value. An assertion knows no more of a type than how it shows.
module Satsy.Shown (readings) where

import Data.Char (isDigit, isUpper)
import Data.Tree (Tree (Node))
import GHC.Float (castDoubleToWord64)
import Satsy.Value
import Text.ParserCombinators.ReadP
import Text.Printf (printf)
import Text.Read (readMaybe)

-- | What the text does not tell.
data Guess = Guess {hasOneConstructor :: Bool, hasMaps :: Bool}

-- | The values that it may stand for, of which the type will pick one.
readings :: String -> [Value]
readings shown = concatMap parsed guesses ++ [text shown]
  where
    parsed guess = map fst (take 1 (readP_to_S (value guess <* eof) (take 200000 shown)))
    guesses = Guess <$> [False, True] <*> [True, False]

value :: Guess -> ReadP Value
value guess = applied <++ atom guess
  where
    applied = do
      name <- lexeme (\token -> isConstructor token || token == "fromList")
      record <++ (construct guess name <$> greedily (atom guess))
    record = Node "m" . concat <$> enclosed "{" "}" field
    field = (\name item -> [text name, item]) <$> lexeme (const True) <* lexeme (== "=") <*> value guess

atom :: Guess -> ReadP Value
atom guess =
  (list <$> enclosed "[" "]" (value guess))
    <++ (gathered <$> enclosed "(" ")" (value guess))
    <++ (lexeme (== "-") *> lexeme (const True) >>= literal . ('-' :))
    <++ ((\name -> construct guess name []) <$> lexeme isConstructor)
    <++ (lexeme (const True) >>= literal)

construct :: Guess -> String -> [Value] -> Value
construct _ "True" [] = word "T"
construct _ "False" [] = word "F"
construct _ "Nothing" [] = nothing
construct _ "Just" [inner] = inner
construct guess "fromList" [whole@(Node _ items)]
  | hasMaps guess, Just pairs <- traverse pair items = Node "m" (concat pairs)
  | otherwise = whole
  where
    pair (Node "t" both@[_, _]) = Just both
    pair _ = Nothing
construct _ name [] = text name
construct guess name fields
  | hasOneConstructor guess && name `notElem` ["Left", "Right"] = gathered fields
  | otherwise = Node "m" [text name, gathered fields]

literal :: String -> ReadP Value
literal token = maybe pfail pure $ case token of
  '"' : _ -> text <$> readMaybe token
  '\'' : _ -> text . pure <$> readMaybe token
  _ | all (\letter -> isDigit letter || letter == '-') token -> Just (word ('i' : token))
  _ -> word . printf "f%016x" . castDoubleToWord64 <$> readMaybe token

gathered :: [Value] -> Value
gathered [only] = only
gathered parts = Node "t" parts

isConstructor :: String -> Bool
isConstructor = any isUpper . take 1

enclosed :: String -> String -> ReadP a -> ReadP [a]
enclosed open close item = lexeme (== open) *> (([] <$ lexeme (== close)) <++ items)
  where
    items = (:) <$> item <*> greedily (lexeme (== ",") *> item) <* lexeme (== close)

greedily :: ReadP a -> ReadP [a]
greedily item = ((Just <$> item) <++ pure Nothing) >>= maybe (pure []) (\first -> (first :) <$> greedily item)

lexeme :: (String -> Bool) -> ReadP String
lexeme fits = readS_to_P (filter (\(token, _) -> not (null token) && fits token) . lex)
