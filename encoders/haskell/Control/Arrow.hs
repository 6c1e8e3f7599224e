-- The arrow combinators, on functions only.
module Control.Arrow
  (arr, first, second, (***), (&&&), (>>>), (<<<), left, right, (+++), (|||)) where

import Prelude

infixr 3 ***, &&&
infixr 2 +++, |||
infixr 1 >>>, <<<

arr :: (a -> b) -> a -> b
arr = id

first :: (a -> b) -> (a, c) -> (b, c)
first f = f *** id

second :: (a -> b) -> (c, a) -> (c, b)
second f = id *** f

(***) :: (a -> b) -> (c -> d) -> (a, c) -> (b, d)
(f *** g) ~(x, y) = (f x, g y)

(&&&) :: (a -> b) -> (a -> c) -> a -> (b, c)
(f &&& g) x = (f x, g x)

(>>>) :: (a -> b) -> (b -> c) -> a -> c
f >>> g = g . f

(<<<) :: (b -> c) -> (a -> b) -> a -> c
(<<<) = (.)

left :: (a -> b) -> Either a c -> Either b c
left f = f +++ id

right :: (a -> b) -> Either c a -> Either c b
right f = id +++ f

(+++) :: (a -> b) -> (c -> d) -> Either a c -> Either b d
f +++ g = either (Left . f) (Right . g)

(|||) :: (a -> c) -> (b -> c) -> Either a b -> c
(|||) = either
